package dev.wits.bench;

import dev.wits.cli.scene.CrowdMovers;
import dev.wits.cli.scene.Judge;
import dev.wits.cli.scene.Scene;
import dev.wits.cli.scene.Verdict;
import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.List;

/** How well Wits and DetourCrowd solve the same scenes. Nothing here is timed. */
final class SceneRows {
    private static final List<String> NAMES =
            List.of("swap", "idle-row", "one-lane", "circle", "blocks", "gap", "head-on", "head-on-in-gap");

    /** A quick run leaves out scenes with more units than this, on which the peer takes long. */
    private static final int QUICK_UNITS = 100;

    private SceneRows() {}

    static List<Row> measure(Settings settings) {
        List<Row> rows = new ArrayList<>();
        for (String name : NAMES) {
            Scene scene = Scene.read(Source.resource("dev/wits/bench/scenes/" + name + ".json"));
            if (settings.quick() && scene.units().size() > QUICK_UNITS) {
                continue;
            }
            settings.progress().accept("the scene " + name);
            Verdict ours = Judge.play(scene, new CrowdMovers(scene, true), tick -> {});
            Verdict bare = Judge.play(scene, new CrowdMovers(scene, false), tick -> {});
            Verdict theirs = Judge.play(scene, new DetourMovers(scene, DetourMovers.meshFor(scene)), tick -> {});
            rows.add(Row.versus(
                    name + "-short",
                    "DetourCrowd",
                    "units of " + ours.units(),
                    ours.stragglers().size(),
                    theirs.stragglers().size()));
            rows.add(Row.versus(name + "-overlap", "DetourCrowd", "% of a diameter", overlap(ours), overlap(theirs)));
            rows.add(Row.alone(name + "-overlap-no-collisions", "% of a diameter", overlap(bare)));
        }
        return rows;
    }

    private static double overlap(Verdict verdict) {
        return Math.rint(1000 * verdict.worst(Verdict.Rule.BODIES).value()) / 10;
    }
}
