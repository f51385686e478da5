package dev.wits.cli;

import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

class ShellTest {
    @Command(name = "probe")
    static final class Probe implements Runnable {
        @Mixin
        Output output;

        Runnable body;

        @Override
        public void run() {
            body.run();
        }
    }

    private static Run probe(Runnable body, String... args) {
        Probe probe = new Probe();
        probe.body = body;
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Shell.run(new CommandLine(probe), new PrintWriter(out), new PrintWriter(err), args);
        return new Run(status, out.toString(), err.toString());
    }

    private static Run failingWith(RuntimeException failure) {
        return probe(() -> {
            throw failure;
        });
    }

    @Test
    void helpListsTheCommands() {
        assertThat(wits("--help").succeeds().out()).contains("Usage: wits", "bench");
        assertThat(wits("--version").succeeds().out()).startsWith("wits ");
    }

    @Test
    void slipsGetASuggestion() {
        wits("bnech").isRefused("did you mean 'bench'?");
        probe(() -> {}, "--jsno").isRefused("did you mean --json?");
    }

    @Test
    void aWrongNumberIsRefusedInPlainWords() {
        wits("try", "a.yaml", "--ticks", "3000000000")
                .isRefused("--ticks", "'3000000000' is not a whole number in range");
        wits("try", "a.yaml", "--seed", "1.5").isRefused("--seed", "'1.5' is not a whole number in range");
        wits("path", "a.txt", "--accel", "1,5").isRefused("--accel", "'1,5' is not a number such as 1.5");
    }

    @Test
    void failuresBecomeOneMessage() {
        failingWith(new BadInput("wrong; mend it")).isRefused("wrong; mend it");
        failingWith(new StandardOutput.Failure(new IOException("No space left")))
                .isRefused("No space left");
        probe(() -> {
                    throw new OutOfMemoryError();
                })
                .isRefused("out of memory", "JAVA_OPTS");
        assertThat(failingWith(new IllegalStateException("oops")).status()).isEqualTo(70);
    }

    @Test
    void aClosedPipeIsSilent() {
        assertThat(failingWith(new StandardOutput.Failure(new IOException("Broken pipe"))))
                .isEqualTo(new Run(141, "", ""));
    }

    @Test
    void tablesAlignNumbersToTheRight() {
        StringWriter out = new StringWriter();
        new Table("name", "cost").row("long name", 1.256).row("b", 7).print(new PrintWriter(out));
        assertThat(out.toString().lines()).containsExactly("name       cost", "long name  1.26", "b             7");
    }
}
