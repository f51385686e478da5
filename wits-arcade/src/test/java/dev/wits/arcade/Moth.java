package dev.wits.arcade;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.Map;

/** The manual's smallest game. */
final class Moth implements World {
    static final Trait PACE = Trait.of("pace", 2).between(0, 9);
    static final Brain<Moth> FLUTTER = Brain.of("flutter", Moth.class, keepDoing("fly", Moth::fly), PACE);
    static final Game GAME = Game.named("moth", "Moth")
            .blurb("A moth flutters about. Raise its pace, and it strays further.")
            .brain("flutter", FLUTTER)
            .start(Moth::new);

    private final Mind<Moth> mind;
    private double x;

    Moth(Settings settings, Cast cast) {
        mind = cast.lead("Moth", this);
    }

    private void fly(Context context) {
        x += context.random(-1, 1) * context.get(PACE) * DT;
    }

    @Override
    public void tick() {
        mind.tick(DT);
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("distance", Math.abs(x));
    }

    @Override
    public void hash(Hash hash) {
        hash.add(x);
    }

    @Override
    public void sync(Archive archive) {
        x = archive.sync(x);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.view(-2, -1, 4, 2, 0xFF000000);
        canvas.circle(x, 0, 0.1, Style.fill(0xFFFFFFFF));
    }
}
