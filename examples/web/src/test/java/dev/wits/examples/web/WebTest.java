package dev.wits.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.examples.web.Programs.Call;
import dev.wits.lessons.Lesson01FirstBrain;
import dev.wits.motion.Navigator;
import dev.wits.nav.Grid;
import dev.wits.tactics.Tactics;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.teavm.model.MethodReference;

/** All of the four libraries compiles to JavaScript, and does under Node.js what it does on this JVM. */
class WebTest {
    private static final List<Class<?>> LIBRARIES =
            ClassFiles.beside(Brain.class, Grid.class, Navigator.class, Tactics.class);
    private static final List<Class<?>> LESSONS = ClassFiles.beside(Lesson01FirstBrain.class).stream()
            .filter(type -> Arrays.stream(type.getMethods())
                    .anyMatch(method -> method.getName().equals("main")))
            .toList();

    private static Programs programs;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        List<Class<?>> all = new ArrayList<>(LESSONS);
        all.addAll(List.of(Scene.class, Extremes.class));
        programs = new Programs(all, LIBRARIES, folder);
        assertThat(programs.compilation.problems()).isEmpty();
    }

    @Test
    void everyMethodAndConstructorWasCompiled() {
        List<MethodReference> declared = new ArrayList<>();
        for (Class<?> type : LIBRARIES) {
            for (Method method : type.getDeclaredMethods()) {
                if (!Modifier.isAbstract(method.getModifiers())) {
                    declared.add(reference(type, method.getName(), method.getParameterTypes(), method.getReturnType()));
                }
            }
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                declared.add(reference(type, "<init>", constructor.getParameterTypes(), void.class));
            }
        }
        Set<MethodReference> reached = programs.compilation.reached();
        assertThat(declared)
                .hasSizeGreaterThan(4000)
                .filteredOn(method -> !reached.contains(method))
                .isEmpty();
    }

    private static MethodReference reference(Class<?> type, String name, Class<?>[] parameters, Class<?> result) {
        return new MethodReference(
                type,
                name,
                Stream.concat(Stream.of(parameters), Stream.of(result)).toArray(Class<?>[]::new));
    }

    @Test
    void theLibrariesCallNothingThatTeaVmDoesDifferently() {
        assertThat(programs.compilation.unlikeTheJvm()).isEmpty();
    }

    @Test
    void plantedCallsAreFound(@TempDir Path folder) {
        Compilation planted =
                new Compilation(Planted.class.getName(), List.of(Planted.class), folder.resolve("planted.js"));
        assertThat(String.join("\n", planted.problems()))
                .contains(
                        "Semaphore was not found",
                        "setContextClassLoader",
                        "ProcessBuilder was not found",
                        "Cannot catch");
        assertThat(planted.unlikeTheJvm()).singleElement().asString().endsWith("calls java.lang.Math.rint");
    }

    @Test
    void everyLessonPrintsTheSame() throws Exception {
        List<Call> calls = LESSONS.stream().map(lesson -> new Call(lesson, "")).toList();
        List<String> printed = programs.underNode(calls);
        assertThat(printed).hasSameSizeAs(calls).hasSizeGreaterThan(20);
        for (int i = 0; i < calls.size(); i++) {
            assertThat(printed.get(i)).as(LESSONS.get(i).getSimpleName()).isEqualTo(Programs.onTheJvm(calls.get(i)));
        }
    }

    @Test
    void extremesAndMistakesComeOutTheSame() throws Exception {
        Call call = new Call(Extremes.class, "");
        assertSameLines("extremes", programs.underNode(List.of(call)).get(0), Programs.onTheJvm(call));
    }

    /** One run of Node.js plays them all, since most of its time goes into warming up. */
    @Test
    void savesHaveTheSameBytesAndGoOnAlikeOnTheOtherSide() throws Exception {
        List<String> grounds = List.of("squares", "hexagons", "mesh");
        List<String> jvm = new ArrayList<>();
        List<Call> calls = new ArrayList<>();
        for (String ground : grounds) {
            String printed = Programs.onTheJvm(new Call(Scene.class, ground));
            assertThat(List.of("close in", "search", "opened", "jumped", "arrived"))
                    .as("what happens on " + ground)
                    .allMatch(printed::contains);
            jvm.add(printed);
            calls.add(new Call(Scene.class, ground));
            calls.add(resumption(ground, printed));
        }
        List<String> node = programs.underNode(calls);
        for (int i = 0; i < grounds.size(); i++) {
            String ground = grounds.get(i);
            String whole = jvm.get(i);
            String ending = whole.substring(whole.indexOf('\n', whole.indexOf(Scene.HANDOVER)) + 1);
            assertSameLines(ground, node.get(2 * i), whole);
            assertSameLines(ground + ", from the JVM's save", node.get(2 * i + 1), ending);
            assertSameLines(
                    ground + ", from Node's save", Programs.onTheJvm(resumption(ground, node.get(2 * i))), ending);
        }
    }

    private static Call resumption(String ground, String printed) {
        int start = printed.indexOf(Scene.HANDOVER) + Scene.HANDOVER.length();
        return new Call(Scene.class, ground + " " + printed.substring(start, printed.indexOf('\n', start)));
    }

    /** Shows only the first difference, since a save is a long line. */
    private static void assertSameLines(String what, String actual, String expected) {
        List<String> lines = actual.lines().toList();
        List<String> wanted = expected.lines().toList();
        for (int i = 0; i < Math.min(lines.size(), wanted.size()); i++) {
            assertThat(lines.get(i)).as("line %d of %s", i + 1, what).isEqualTo(wanted.get(i));
        }
        assertThat(lines.size()).as("the lines of " + what).isPositive().isEqualTo(wanted.size());
    }

    @Test
    void theExamplesOwnScriptPlaysAsTheJvmDoes(@TempDir Path folder) throws Exception {
        Files.copy(Path.of("target/classes/game.js"), folder.resolve("game.js"));
        String page = """
                let nextFrame, pointerMoved;
                const discs = [];
                const pen = new Proxy({}, { get: (_, call) => (x) => call === "arc" && discs.push(x) });
                const yard = { getContext: () => pen, addEventListener: (_, listener) => (pointerMoved = listener) };
                globalThis.window = globalThis;
                globalThis.document = { getElementById: (id) => (id === "yard" ? yard : {}) };
                globalThis.requestAnimationFrame = (callback) => (nextFrame = callback);
                require("./game.js").main();
                for (let frame = 1; frame <= 600; frame++) {
                  if (frame === 60) pointerMoved({ offsetX: 320, offsetY: 160 });
                  nextFrame(frame * 16);
                  console.log(discs.splice(0)[0]);
                }
                """;
        Yard yard = new Yard();
        List<Double> guardXs = new ArrayList<>();
        for (int frame = 1; frame <= 600; frame++) {
            if (frame == 60) {
                yard.thief.setPosition(8, 4);
            }
            yard.play(0.016);
            guardXs.add(yard.guard.x());
        }
        assertThat(yard.actor.distanceTo(8, 4)).as("how near the guard came").isLessThan(1.1);
        assertThat(Programs.node(folder, page, "").lines().map(Double::valueOf)).isEqualTo(guardXs);
    }
}
