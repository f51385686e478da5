/** The server's reason for refusing a request, or word that it did not answer. */
export class Trouble extends Error {}

/**
 * Asks something of the editor's server.
 * @param {string} route
 * @param {string[][]} fields pairs of a name and a text
 * @returns {Promise<any>}
 */
export async function ask(route, fields = []) {
  const request = { method: "POST", body: new URLSearchParams(fields) };
  const response = await fetch(`/editor/${route}${location.search}`, request).catch((cause) => {
    throw new Trouble("The server does not answer. Your work is kept in this page.", { cause });
  });
  const text = await response.text();
  const reply = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : { problem: text.trim() };
  if (!response.ok || reply.problem) throw new Trouble(reply.problem);
  return reply;
}
