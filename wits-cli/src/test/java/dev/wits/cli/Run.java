package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run of the command, in this process. */
record Run(int status, String out, String err) {
    static Run wits(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int status = Wits.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(status, out.toString().replace("\r\n", "\n"), err.toString());
    }

    /** Finds one of other people's files, or skips the test. */
    static Path shared(String name) {
        Path path = Path.of(System.getProperty("wits.shared", "../../shared"), name);
        assumeTrue(Files.exists(path), () -> path + " is absent");
        return path;
    }

    Run succeeds() {
        assertThat(status).as(err).isZero();
        return this;
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }

    /** Asserts status 2, no output, and a message with these parts and no stack trace. */
    void isRefused(String... parts) {
        assertThat(status).as(out + err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("wits: ").contains(parts).doesNotContain("\tat ", "Exception");
    }
}
