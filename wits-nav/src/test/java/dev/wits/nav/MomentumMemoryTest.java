package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Runs in a JVM of its own, to have a heap of a known size. */
class MomentumMemoryTest {
    /** An agent that takes a thousand cells to reach top speed has very many ways that are nearly as good. */
    public static void main(String[] args) {
        Grid grid = new Grid(640, 640);
        GridSpace space = GridSpace.yDown(grid, 1);
        Random random = new Random(5);
        for (int rock = 0; rock < 1400; rock++) {
            space.block(Shape.rectangle(3 + random.nextInt(628), 3 + random.nextInt(628), 5, 5));
        }
        System.out.print(new PathFinder(grid)
                .setMomentum(Momentum.of(0.05, 10))
                .find(0, 0, 639, 300)
                .reason());
    }

    @Test
    void aSearchThatWouldFillTheHeapStopsAtItsLimit() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path target = Path.of(System.getProperty("wits.root"), "wits-nav", "target");
        String classes =
                target.resolve("classes") + System.getProperty("path.separator") + target.resolve("test-classes");
        Process run = new ProcessBuilder(
                        java, "-Xmx256m", "-cp", classes, getClass().getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith("SEARCH_LIMIT");
    }
}
