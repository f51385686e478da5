package dev.wits.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each lesson prints what its comment says, and the manual quotes no other output. */
class LessonsTest {
    private static final Path SOURCES = Project.ROOT.resolve("examples/lessons/src/main/java/dev/wits/lessons");

    static List<String> lessons() throws IOException {
        try (Stream<Path> files = Files.list(SOURCES)) {
            return files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .filter(name -> name.startsWith("Lesson"))
                    .sorted()
                    .toList();
        }
    }

    private static String output(String program) throws ReflectiveOperationException {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            Class.forName(program.contains(".") ? program : "dev.wits.lessons." + program)
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return printed.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void printsWhatItsCommentSays(String lesson) throws Exception {
        String source = Project.read(SOURCES.resolve(lesson + ".java"));
        String comment = source.substring(source.indexOf("<pre>\n") + "<pre>\n".length(), source.indexOf(" * </pre>"));
        assertThat(output(lesson)).isEqualTo(comment.replaceAll("(?m)^ \\* ", ""));
        assertThat(Project.read(Project.ROOT.resolve("examples/lessons/README.md")))
                .contains(lesson + ".java");
    }

    @Test
    void theStealthLevelsGuardsTakeUnderFortyLines() throws IOException {
        String source = Project.read(SOURCES.resolve("Lesson18Stealth.java"));
        String ai = source.substring(source.indexOf("// The guards' AI"), source.indexOf("// The game's own rules."));
        assertThat(ai.lines().map(String::strip).filter(line -> !line.isEmpty() && !line.startsWith("//")))
                .hasSizeBetween(20, 39);
    }

    @Test
    void theGuardPatrolsChasesFleesAndResumes() throws Exception {
        assertThat(output("Guard")
                        .lines()
                        .map(line -> line.substring(0, line.indexOf(',')))
                        .filter(name -> !name.startsWith(" ")))
                .containsExactly("walk to gate", "walk to tower", "chase", "flee", "walk to tower");
    }

    @Test
    void everyOutputInTheManualWasPrinted() throws Exception {
        StringBuilder printed = new StringBuilder(output("Guard"));
        for (String lesson : lessons()) {
            printed.append(output(lesson));
        }
        for (String program :
                List.of("EventsExample", "tutorial.Hello", "tutorial.Patrol", "tutorial.Chase", "tutorial.Hunt")) {
            printed.append(output(program));
        }
        List<String> quoted = new ArrayList<>();
        for (Path page : Project.files(".md")) {
            // Maven does not build the Kotlin guard, so .ci/gradle checks its output.
            if (!page.endsWith("kotlin.md")) {
                quoted.addAll(Project.blocks(page, "output"));
            }
        }
        assertThat(quoted).isNotEmpty().allSatisfy(block -> assertThat(printed).contains(block));
    }
}
