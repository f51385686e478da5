package tutorial;

import dev.wits.inspector.*;
import java.util.List;

public class Watch {
    static Scene scene(Level level) {
        return new Scene("Guard and thief")
                .minds(List.of(level.guard.mind, level.thief.mind))
                .world(canvas -> {
                    canvas.view(-1, -1, 18, 12, 0xFF1B2130);
                    MotionPainter.space(canvas, level.space);
                    TacticsPainter.level(canvas, level.tactics);
                    MotionPainter.trip(canvas, level.guard.navigator);
                    draw(canvas, level.guard, 0xFF5AA9FF);
                    draw(canvas, level.thief, 0xFFFFD54A);
                });
    }

    static void draw(Canvas canvas, Person person, int color) {
        canvas.circle(person.body.x(), person.body.y(), 0.3, Style.fill(color));
        canvas.agent(person.mind, person.body.x(), person.body.y(), 0.5); // makes it clickable
    }

    public static void main(String[] arguments) {
        Level level = new Level(Hunt.DUTY);
        Inspector inspector = Inspector.attach(scene(level));
        inspector.run(60, level::update);
    }
}
