package dev.wits.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** Classes with a {@code main}, compiled into one script, so that each can be run under Node.js and on this JVM. */
final class Programs {
    /** A program and its one argument, which is a line of text. */
    record Call(Class<?> program, String argument) {}

    /** The arguments come in pairs. A form feed ends what each program prints. */
    private static final String LAUNCHER = """
            public final class Launcher {
                public static void main(String[] calls) throws Exception {
                    for (int at = 0; at + 1 < calls.length; at += 2) {
                        String[] arguments = {calls[at + 1]};
                        switch (calls[at]) {
            %s
                        }
                        System.out.println('\\f');
                    }
                }
            }
            """;

    private static final String START = """
            const calls = require("fs").readFileSync(0, "utf8").split("\\n");
            require("./programs.js").main(calls, (failure) => {
              if (failure) console.error(failure.stack);
            });
            """;

    final Compilation compilation;
    private final Path folder;

    Programs(List<Class<?>> programs, List<Class<?>> wholeClasses, Path folder) throws IOException {
        this.folder = folder;
        String cases = programs.stream()
                .map(program -> "case \"%1$s\" -> %1$s.main(arguments);".formatted(program.getName()))
                .collect(Collectors.joining("\n"));
        Path source = Files.writeString(folder.resolve("Launcher.java"), LAUNCHER.formatted(cases));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "17", "-proc:none", source.toString()))
                .isZero();
        compilation = new Compilation("Launcher", wholeClasses, folder.resolve("programs.js"));
    }

    /** What each call prints, from one run of Node.js. */
    List<String> underNode(List<Call> calls) throws IOException, InterruptedException {
        String input = calls.stream()
                .map(call -> call.program().getName() + "\n" + call.argument())
                .collect(Collectors.joining("\n"));
        return List.of(node(folder, START, input).split("\f\n"));
    }

    /** What a piece of JavaScript prints. */
    static String node(Path folder, String code, String input) throws IOException, InterruptedException {
        File output = folder.resolve("output.txt").toFile();
        File errors = folder.resolve("errors.txt").toFile();
        Process node = new ProcessBuilder(
                        "node",
                        Files.writeString(folder.resolve("start.js"), code).toString())
                .redirectInput(
                        Files.writeString(folder.resolve("input.txt"), input).toFile())
                .redirectOutput(output)
                .redirectError(errors)
                .start();
        try {
            assertThat(node.waitFor(5, TimeUnit.MINUTES)).as("Node.js ends").isTrue();
        } finally {
            node.destroyForcibly();
        }
        // Node.js quotes the line that threw, and the script's lines are long.
        assertThat(Files.readAllLines(errors.toPath()))
                .filteredOn(line -> line.length() < 400)
                .isEmpty();
        assertThat(node.exitValue()).isZero();
        return Files.readString(output.toPath());
    }

    static String onTheJvm(Call call) throws ReflectiveOperationException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            call.program().getMethod("main", String[].class).invoke(null, (Object) new String[] {call.argument()});
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8).replace("\r\n", "\n");
    }
}
