package dev.wits.arcade.heist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.Point;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SignsTest {
    @Test
    void aLoneGuardsLabelIsUnderIt() {
        Signs signs = new Signs(List.of());
        signs.addFigure(10, 10);
        Point at = signs.place(Signs.Box.ofText("attack", 10, 10, 0.5), 1);
        assertThat(at.x()).isEqualTo(10);
        assertThat(at.y()).isBetween(10.8, 11.0);
    }

    @Test
    void inAHuddleNoLabelCoversAnotherOrAFigureOrLeavesTheMuseum() {
        Random random = new Random(1);
        Rectangle2D museum = new Rectangle2D.Double(-0.01, -0.5, FloorPlan.WIDTH + 0.02, FloorPlan.HEIGHT + 1);
        int placed = 0;
        for (int round = 0; round < 200; round++) {
            Signs signs = new Signs(List.of());
            List<Rectangle2D> taken = new ArrayList<>();
            double x = random.nextDouble(1, FloorPlan.WIDTH - 3);
            double y = random.nextDouble(1, FloorPlan.HEIGHT - 3);
            for (int guard = 0; guard < 5; guard++) {
                Rectangle2D figure =
                        new Rectangle2D.Double(x + 2 * random.nextDouble(), y + 2 * random.nextDouble(), 0.8, 0.8);
                signs.addFigure(figure.getCenterX(), figure.getCenterY());
                taken.add(figure);
            }
            for (Rectangle2D figure : List.copyOf(taken)) {
                Point at = signs.place(new Signs.Box(figure.getCenterX(), figure.getCenterY(), 2.2, 0.6), 1);
                if (at != null) {
                    Rectangle2D label = new Rectangle2D.Double(at.x() - 1.09, at.y() - 0.29, 2.18, 0.58);
                    assertThat(taken).noneMatch(label::intersects);
                    assertThat(museum.contains(label)).isTrue();
                    taken.add(label);
                    placed++;
                }
            }
        }
        assertThat(placed).isGreaterThan(980);
    }
}
