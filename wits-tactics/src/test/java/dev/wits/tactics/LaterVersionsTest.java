package dev.wits.tactics;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Mind;
import dev.wits.core.Scheduler;
import dev.wits.core.portable.Envelope;
import dev.wits.motion.RouteService;
import dev.wits.motion.crowd.Crowd;
import dev.wits.nav.Grid;
import dev.wits.nav.mesh.NavMesh;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each binary format of the libraries has the same frame, and names a later version when it refuses one. */
class LaterVersionsTest {
    private static void assertRefusesLater(String signature, int version, byte[] save, Consumer<byte[]> load)
            throws Envelope.Refusal {
        byte[] body = new Envelope(signature, version).open(save).body();
        load.accept(new Envelope(signature, version).seal(body));
        assertThatThrownBy(() -> load.accept(new Envelope(signature, version + 1).seal(body)))
                .hasMessageContaining("version " + (version + 1))
                .hasMessageFindingMatch("a (newer|later) Wits");
    }

    @Test
    void everyFormat() throws Envelope.Refusal {
        Stage stage = new Stage("....");
        Mind<?> mind = stage.listener(0.5, 0.5, Perception.STANDARD).mind;
        Scheduler<Object> scheduler = new Scheduler<>();
        RouteService routes = new RouteService(stage.space);
        Crowd crowd = new Crowd(routes);
        AiSave ai = stage.ai();
        assertRefusesLater("WITSMIND", 2, mind.save(), mind::load);
        assertRefusesLater("WITSSCHD", 1, scheduler.save(), scheduler::load);
        assertRefusesLater("WITSROUTES", 2, routes.save(), routes::load);
        assertRefusesLater("WITSCRWD", 3, crowd.save(), crowd::load);
        assertRefusesLater("WITSTACT", 2, stage.tactics.save(), stage.tactics::load);
        assertRefusesLater("WITSAISV", 2, ai.save(), ai::load);
        assertRefusesLater("WITSMESH", 1, NavMesh.of(new Grid(2, 2)).toBytes(), NavMesh::fromBytes);
    }
}
