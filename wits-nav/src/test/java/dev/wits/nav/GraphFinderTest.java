package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GraphFinderTest {
    private static final int NODES = 14;

    @Test
    void routesMatchFloydWarshallUnderAnyEstimateThatNeverOverestimates() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            double[][] edges = new double[NODES][NODES];
            for (double[] row : edges) {
                Arrays.setAll(row, to -> random.nextInt(6) == 0 ? random.nextInt(9) : Double.POSITIVE_INFINITY);
            }
            double[][] best = floydWarshall(edges);
            double[] shares = random.doubles(NODES, 0.01, 1).toArray();
            GraphFinder<Integer> finder = new GraphFinder<>(
                    (from, edge) -> {
                        for (int to = 0; to < NODES; to++) {
                            edge.accept(to, edges[from][to]);
                        }
                    },
                    (from, to) -> shares[from] * best[from][to]);
            for (int goal = 0; goal < NODES; goal++) {
                GraphRoute<Integer> route = finder.find(0, goal);
                assertThat(route.cost()).isEqualTo(best[0][goal]);
                assertThat(route.isFound()).isEqualTo(Double.isFinite(best[0][goal]));
                if (route.isFound()) {
                    List<Integer> nodes = route.nodes();
                    double sum = 0;
                    for (int i = 1; i < nodes.size(); i++) {
                        sum += edges[nodes.get(i - 1)][nodes.get(i)];
                    }
                    assertThat(nodes).startsWith(0).endsWith(goal);
                    assertThat(sum).isEqualTo(route.cost());
                }
            }
        }
    }

    @Test
    void anEndlessGraphIsGivenUp() {
        assertThat(new GraphFinder<Integer>((node, edge) -> edge.accept(node + 1, 1))
                        .find(0, -1)
                        .reason())
                .isEqualTo(Route.Reason.SEARCH_LIMIT);
    }

    @Test
    void aNegativeCostIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GraphFinder<String>((node, edge) -> edge.accept("b", -1)).find("a", "c"))
                .withMessageContaining("cost from a to b is -1");
    }

    private static double[][] floydWarshall(double[][] edges) {
        double[][] best = Arrays.stream(edges).map(double[]::clone).toArray(double[][]::new);
        for (int via = 0; via < NODES; via++) {
            best[via][via] = 0;
            for (int from = 0; from < NODES; from++) {
                for (int to = 0; to < NODES; to++) {
                    best[from][to] = Math.min(best[from][to], best[from][via] + best[via][to]);
                }
            }
        }
        return best;
    }
}
