package dev.wits.examples.web;

import dev.wits.core.Mind;
import dev.wits.core.Scheduler;
import dev.wits.core.portable.SplitMix;
import dev.wits.motion.Point;
import dev.wits.motion.RouteService;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Door;
import dev.wits.nav.Space;
import dev.wits.tactics.Actor;
import dev.wits.tactics.AiSave;
import dev.wits.tactics.InfluenceMap;
import dev.wits.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;

/**
 * Seventy-five seconds in which two squads hunt a thief while a crowd marches about. It prints its saves as it goes. Its argument is the name
 * of a {@link Ground}, and then perhaps what it once printed after {@link #HANDOVER}, from which it goes on.
 */
public final class Scene {
    static final String HANDOVER = "handover: ";

    private static final double FRAME = 1 / 20.0;
    private static final int FRAMES = 1500;
    private static final int HANDOVER_FRAME = 1130;

    final Space space;
    final RouteService routes;
    final Tactics tactics;
    private final Ground ground;
    private final Crowd crowd;
    private final Scheduler<Sentry> scheduler = new Scheduler<>(sentry -> sentry.steering.clear());
    private final List<Sentry> sentries = new ArrayList<>();
    private final SimpleBody thief = new SimpleBody(2, 2, 0.3, 3);
    private final Actor intruder;
    private final AiSave ai = new AiSave();

    private Scene(Ground ground) {
        this.ground = ground;
        space = ground.space;
        routes = new RouteService(space).setBudget(20_000);
        tactics = new Tactics(space);
        intruder = tactics.add("thief", "thieves", thief);
        tactics.addInfluence("scent", 3);
        for (int i = 0; i < 6; i++) {
            Sentry sentry = new Sentry(this, i, somewhere(i));
            sentries.add(sentry);
            scheduler.add(sentry.mind);
            scheduler.setRate(sentry.mind, i % 3 == 0 ? 7 : 20);
            scheduler.join(sentry.mind, "sentries");
            ai.with(sentry.steering);
        }
        crowd = new Crowd(space).onDoor("gate", (unit, door, seconds) -> door.open());
        for (int i = 0; i < 12; i++) {
            Point start = somewhere(100 + i);
            crowd.add(new SimpleBody(start.x(), start.y(), 0.25 + 0.03 * (i % 4), 3 + 0.1 * i));
        }
        ai.with(tactics).with(scheduler).with(routes).with(crowd);
    }

    public static void main(String[] arguments) {
        String[] words = arguments[0].split(" ", -1);
        boolean resumed = words.length > 1;
        Scene scene = new Scene(resumed ? Ground.load(words[0], bytes(words[1])) : Ground.build(words[0]));
        if (resumed) {
            scene.ai.load(bytes(words[2])).forEach(System.out::println);
        }
        for (int frame = resumed ? HANDOVER_FRAME + 1 : 0; frame <= FRAMES; frame++) {
            scene.play(frame);
            if (frame % 100 == 0) {
                scene.print(frame);
            }
            if (frame == HANDOVER_FRAME) {
                System.out.println(HANDOVER + hex(scene.ground.baked) + " " + hex(scene.ai.save()));
            }
        }
    }

    /** A point where a body fits, away from the gates, which depends only on the seed. */
    Point somewhere(long seed) {
        for (long state = SplitMix.mix(seed + 1); ; state = SplitMix.mix(state)) {
            double x = 1 + (Ground.WIDTH - 2) * SplitMix.fraction(state);
            double y = 1 + (Ground.HEIGHT - 2) * SplitMix.fraction(SplitMix.mix(~state));
            if (Math.abs(x - Ground.WIDTH / 2.0) > 2 && space.fits(x, y, 0.45)) {
                return Point.of(x, y);
            }
        }
    }

    private void play(int frame) {
        stir(frame);
        routes.update();
        scheduler.tick(FRAME);
        for (Sentry sentry : sentries) {
            sentry.body.move(sentry.steering.x(), sentry.steering.y(), FRAME);
            sentry.body.collide(space);
        }
        crowd.update(FRAME);
        tactics.update(FRAME);
    }

    /** The gates keep swinging shut. Every 25 seconds the crowd gets an order, and the thief shows itself for ten. */
    private void stir(int frame) {
        int round = frame / 500;
        int moment = frame % 500;
        intruder.setVisibility(moment < 200 ? 1 : 0);
        if (moment % 100 == 0) {
            space.doors().forEach(Door::shut);
        }
        if (moment == 0) {
            Point goal = somewhere(200 + round);
            List<Formation> formations = Formation.builtIn();
            crowd.move(crowd.units(), goal.x(), goal.y()).formation(formations.get(round % formations.size()));
            scheduler.toGroup("sentries").after(2.5).send(Sentry.WHISTLE, round);
        }
        if (moment % 125 == 0) {
            Point lair = somewhere(300 + frame / 250);
            thief.setPosition(lair.x(), lair.y());
            intruder.makeNoise(moment < 200 ? 3 : 0.1);
        }
        if (frame % 50 == 25) {
            InfluenceMap scent = tactics.influence("scent");
            scent.add(thief.x(), thief.y(), 0.7, 4).spread(0.8);
        }
    }

    /** The parts come before the whole, so that the first line to differ names the part. */
    private void print(int frame) {
        for (Mind<? extends Sentry> mind : scheduler.minds()) {
            System.out.println(frame + " " + mind.explain());
            System.out.println(frame + " mind " + hex(mind.save()));
        }
        for (Unit unit : crowd.units()) {
            System.out.println(
                    frame + (unit.order() == null || unit.order().hasArrived(unit) ? " arrived" : " marching"));
        }
        System.out.println(frame + " scheduler " + hex(scheduler.save()));
        System.out.println(frame + " routes " + hex(routes.save()));
        System.out.println(frame + " crowd " + hex(crowd.save()));
        System.out.println(frame + " tactics " + hex(tactics.save()));
        System.out.println(frame + " all " + hex(ai.save()));
    }

    static String hex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte each : bytes) {
            text.append(Character.forDigit((each >> 4) & 15, 16)).append(Character.forDigit(each & 15, 16));
        }
        return text.toString();
    }

    private static byte[] bytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        }
        return bytes;
    }
}
