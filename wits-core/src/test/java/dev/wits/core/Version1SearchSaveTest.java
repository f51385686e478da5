package dev.wits.core;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.plan.Plans.search;
import static dev.wits.core.plan.Plans.workOn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.plan.Goal;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A mind that release 0.1.0 saved while its plan was still searching. Neither the sample nor the brain may change. */
class Version1SearchSaveTest {
    private static final List<String> SUPPLIES = List.of("rope", "lamp", "map", "bread", "boots", "knife");
    private static final Goal<String> STEP = Goal.of("step", String.class);
    private static final NumberKey PACKED = NumberKey.of("packed", 0);

    static Mind<Puppet> spawn() {
        Behavior<Puppet> pack = perform("pack", (puppet, context) -> {
            String supply = context.get(STEP.key());
            context.set(PACKED, (int) context.get(PACKED) | (1 << SUPPLIES.indexOf(supply)));
            puppet.say(supply + "@" + (int) context.now());
        });
        return Puppet.mind(search("expedition", STEP, forever(workOn(STEP, pack)), p -> {
            for (int i = 0; i < SUPPLIES.size(); i++) {
                int bit = 1 << i;
                p.fact(SUPPLIES.get(i), (puppet, context) -> ((int) context.get(PACKED) & bit) != 0);
                p.step(SUPPLIES.get(i)).gives(SUPPLIES.get(i)).cost((puppet, context) -> 1 + context.random(9));
                p.want(SUPPLIES.get(i));
            }
            p.budget(1);
        }));
    }

    /** Plays up to the moment at which the sample was saved. */
    static Mind<Puppet> original() {
        Mind<Puppet> mind = spawn();
        IntStream.range(0, 3).forEach(i -> mind.tick(1));
        return mind;
    }

    static String future(Mind<Puppet> mind) {
        IntStream.range(0, 100).forEach(i -> mind.tick(1));
        return mind.agent().drain();
    }

    @Test
    void theSearchGoesOnAndEndsInTheTickThatItWouldHave() throws IOException {
        Mind<Puppet> mind = spawn();
        mind.loadExactly(Version1SaveTest.sample("mid-search-version-1.save"));
        assertThat(mind.explain()).contains("it is still searching");
        assertThat(future(mind)).isEqualTo("boots@6 map@7 bread@8 lamp@9 rope@10 knife@11");
    }
}
