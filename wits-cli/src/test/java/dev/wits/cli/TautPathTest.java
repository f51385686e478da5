package dev.wits.cli;

import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TautPathTest {
    private static final int SIDE = 8;

    @TempDir
    Path folder;

    private Run taut(String map, String from, String to, Object... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("map.txt"), map);
        return wits(Stream.concat(Stream.of("path", file, "--taut", "--from", from, "--to", to), Stream.of(flags))
                .toArray());
    }

    @Test
    void lengthsAreThoseOfAVisibilityGraph() throws IOException {
        int found = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            char[][] rows = new char[SIDE][SIDE];
            StringBuilder map = new StringBuilder();
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    rows[y][x] = random.nextInt(4) == 0 && x + y > 0 && (x != 7 || y != 5) ? '#' : '.';
                }
                map.append(rows[y]).append('\n');
            }
            JsonNode cost = taut(map.toString(), "0,0", "7,5", "--walls", "#", "--json")
                    .json()
                    .get("cost");
            found += cost.isNull() ? 0 : 1;
            assertThat(cost.isNull() ? Double.POSITIVE_INFINITY : cost.asDouble())
                    .as(map.toString())
                    .isCloseTo(shortest(rows), within(1e-9));
        }
        assertThat(found).isBetween(15, 39);
    }

    /** Relaxes every pair of the ends and the corners that have one wall. */
    private static double shortest(char[][] rows) {
        List<double[]> points = new ArrayList<>(List.of(new double[] {0.5, 0.5}, new double[] {7.5, 5.5}));
        for (int y = 1; y < SIDE; y++) {
            for (int x = 1; x < SIDE; x++) {
                if (rows[y][x] + rows[y - 1][x] + rows[y][x - 1] + rows[y - 1][x - 1] == '#' + 3 * '.') {
                    points.add(new double[] {x, y});
                }
            }
        }
        double[] costs = new double[points.size()];
        Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
        for (int round = 0; round < costs.length; round++) {
            for (int i = 0; i < costs.length; i++) {
                for (int j = 0; j < costs.length; j++) {
                    double[] a = points.get(i);
                    double[] b = points.get(j);
                    double through = costs[i] + Math.hypot(a[0] - b[0], a[1] - b[1]);
                    costs[j] = through < costs[j] && isClear(rows, a, b) ? through : costs[j];
                }
            }
        }
        return costs[1];
    }

    /** A line is blocked in a wall, and where two walls meet at a corner. The samples fall on every corner that it passes. */
    private static boolean isClear(char[][] rows, double[] a, double[] b) {
        int steps = (int) (64 * Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])));
        for (int step = 0; step <= steps; step++) {
            double x = a[0] + (b[0] - a[0]) * step / steps;
            double y = a[1] + (b[1] - a[1]) * step / steps;
            int left = (int) (x - 1e-9);
            int right = (int) (x + 1e-9);
            char[] above = rows[(int) (y - 1e-9)];
            char[] below = rows[(int) (y + 1e-9)];
            if ((above[left] == '#' && below[right] == '#') || (above[right] == '#' && below[left] == '#')) {
                return false;
            }
        }
        return true;
    }

    @Test
    void pointsAreFractionsAndTurnAtCorners() throws IOException {
        assertThat(taut("...\n##.\n...\n", "0,0", "0,2", "--json")
                        .json()
                        .get("points")
                        .toString())
                .isEqualTo("[[0.5,0.5],[2,1],[2,2],[0.5,2.5]]");
        assertThat(taut("...\n##.\n...\n", "0,0", "0,2").out()).startsWith("S*.\n##*\nG*.\n");
    }

    @Test
    void aRadiusAndCostsAreHonoured() throws IOException {
        String bend = "...\n##.\n...\n";
        assertThat(taut(bend, "0,0", "0,2", "--radius", 0.25, "--json")
                        .json()
                        .get("points")
                        .toString())
                .isEqualTo("[[0.5,0.5],[2.25,0.75],[2.25,2.25],[0.5,2.5]]");
        assertThat(taut(bend, "0,0", "0,2", "--radius", 0.5, "--json")
                        .json()
                        .get("cost")
                        .asDouble())
                .isCloseTo(6, within(0.001));
        assertThat(taut("#####\n..~..\n#####\n", "0,1", "4,1", "--cost", "~=3", "--json")
                        .json()
                        .get("cost")
                        .asDouble())
                .isCloseTo(6, within(1e-9));
        assertThat(taut(bend, "0,0", "0,1").out()).contains("the goal 0,1 is a wall");
        assertThat(taut(bend, "0,0", "0,1", "--nearest").out()).contains("Partial route from 0.5,0.5 to 0.5,1");
    }

    @Test
    void otherFlagsAreRefusedByName() throws IOException {
        for (String flags : List.of(
                "--wrap",
                "--smooth",
                "--landmarks",
                "--moves 4",
                "--corners squeeze",
                "--diagonal-cost 1",
                "--accel 1")) {
            String[] words = flags.split(" ", -1);
            taut("..\n#.\n", "0,0", "1,1", (Object[]) words).isRefused(words[0] + " does not go with --taut");
        }
        taut("..\n#.\n", "0,0", "1,1", "--moves", 8, "--corners", "avoid").succeeds();
    }
}
