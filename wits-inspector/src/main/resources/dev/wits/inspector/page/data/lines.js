/**
 * Hands over each whole line of a stream that is not empty.
 * @param {ReadableStream<BufferSource>} stream
 * @param {(line: string) => void} onLine
 */
export async function readLines(stream, onLine) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) if (line) onLine(line);
  }
}
