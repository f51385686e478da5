package dev.wits.nav.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class WindingTest {
    private static final int SECTORS = 14;

    /** On a ramp that winds round a point, places over half a turn apart are joined through that point. */
    @Test
    void aRouteBendsAtAVertexThatARampWindsRound() {
        MeshBuilder builder = new MeshBuilder();
        int post = builder.vertex(0, 0, 0);
        int before = builder.vertex(10, 0, 0);
        for (int sector = 1; sector <= SECTORS; sector++) {
            int next = builder.vertex(10 * Math.cos(sector), 10 * Math.sin(sector), 20 * sector);
            builder.polygon(post, before, next);
            before = next;
        }
        NavMesh mesh = builder.build();
        // A dear way round, which a search would settle for if it missed the post.
        for (double at = 1.5; at < SECTORS; at++) {
            mesh.link(7, 4, 10, 8 * Math.cos(at), 8 * Math.sin(at), 17 * at, 100, "lift");
        }
        MeshFinder finder = new MeshFinder(mesh);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            double a = SECTORS * random.nextDouble();
            double b = SECTORS * random.nextDouble();
            MeshRoute route =
                    finder.find(8 * Math.cos(a), 8 * Math.sin(a), 17 * a, 8 * Math.cos(b), 8 * Math.sin(b), 17 * b);
            assertThat(route.length())
                    .as(a + " to " + b)
                    .isCloseTo(16 * Math.sin(Math.min(Math.PI, Math.abs(a - b)) / 2), within(1e-9));
        }
    }
}
