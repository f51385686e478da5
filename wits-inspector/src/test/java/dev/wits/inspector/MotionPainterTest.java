package dev.wits.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.motion.Navigator;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MotionPainterTest {
    @TempDir
    Path folder;

    private final GridSpace space = GridSpace.yDown(new Grid(90, 90), 1);

    private String picture(Painter painter) throws IOException {
        return Seen.picture(folder, painter).toString();
    }

    @Test
    void aCrowdIsDrawnWithItsUnitsGoalsDoorsAndLinks() throws IOException {
        space.door(Shape.rectangle(61, 63, 1, 1));
        space.link(71.5, 2.5, 83.5, 2.5, 1, "jump");
        Crowd crowd = new Crowd(space);
        crowd.add(new SimpleBody(11.25, 57.25, 0.4, 4));
        crowd.move(crowd.add(new SimpleBody(3, 3, 0.4, 4)), 37.75, 41.75);
        crowd.update(0.01);
        assertThat(picture(canvas -> MotionPainter.crowd(canvas, crowd)))
                .contains("11.25,57.25", "37.75,41.75", "61.15,63.15", "71.5,2.5,83.5,2.5");
    }

    @Test
    void anOrdersLaterLegsAreDrawnAndAPatrolIsClosed() throws IOException {
        Crowd crowd = new Crowd(space);
        Unit unit = crowd.add(new SimpleBody(3, 3, 0.4, 4));
        Order order = crowd.move(unit, 10.5, 11.5).then(20.5, 21.5).then(30.5, 5.5);
        assertThat(picture(canvas -> MotionPainter.crowd(canvas, crowd)))
                .contains("10.5,11.5,20.5,21.5", "20.5,21.5,30.5,5.5")
                .doesNotContain("30.5,5.5,10.5,11.5");
        order.loop();
        assertThat(picture(canvas -> MotionPainter.crowd(canvas, crowd))).contains("30.5,5.5,10.5,11.5");
    }

    @Test
    void aTripIsDrawnOnlyWhileItIsUnderWay() throws IOException {
        Navigator navigator = new Navigator(new Steering(new SimpleBody(1.5, 1.5, 0.3, 4)), space);
        Mind<Navigator> mind = Brain.of(
                        "b", Navigator.class, Navigator.<Navigator>goTo("go", it -> it, it -> 47.5, it -> 23.5))
                .spawn(navigator, 1);
        mind.tick(0.01);
        assertThat(picture(canvas -> MotionPainter.trip(canvas, navigator))).contains("47.5,23.5");
        mind.stop();
        assertThat(picture(canvas -> MotionPainter.trip(canvas, navigator))).doesNotContain("47.5");
    }
}
