package dev.wits.core;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Puppet.leaf;
import static dev.wits.core.Puppet.logged;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Puppet.statuses;
import static dev.wits.core.Puppet.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveTest {
    private record Spot(int x, int y) {}

    private static final Codec<Spot> SPOTS = new Codec<>() {
        @Override
        public void write(Spot spot, DataOutput output) throws IOException {
            output.writeInt(spot.x());
            output.writeInt(spot.y());
        }

        @Override
        public Spot read(DataInput input) throws IOException {
            return new Spot(input.readInt(), input.readInt());
        }
    };

    private static final Key<Spot> HOME = Key.of("home", Spot.class, SPOTS);
    private static final Event<Spot> NOISE = Event.of("noise", Spot.class, SPOTS);

    @Test
    void aTimeoutSavedFourSecondsInFiresSixSecondsLaterInANewProcess() throws Exception {
        Mind<Puppet> mind = mind(timeout(10, leaf("a", "R")));
        statuses(mind, 5);
        assertThat(NewProcess.run(Resumer.class, Base64.getEncoder().encodeToString(mind.save())))
                .containsExactly("RRRRRF", "a a a a a !a");
    }

    static final class Resumer {
        private Resumer() {}

        public static void main(String[] arguments) {
            Mind<Puppet> mind = mind(timeout(10, leaf("a", "R")));
            mind.load(Base64.getDecoder().decode(arguments[0]));
            System.out.println(statuses(mind, 6));
            System.out.println(mind.agent().drain());
        }
    }

    @Test
    void memoryAndWaitingEventsComeBackWithoutBeingDeclared() {
        Key<Thread.State> mood = Key.of("mood", Thread.State.class);
        Key<String> motto = Key.of("motto", String.class);
        Behavior<Puppet> root =
                keepDoing("listen", (puppet, context) -> puppet.say(String.valueOf(context.payload(NOISE))));
        Mind<Puppet> mind = mind(root);
        mind.set(HOME, new Spot(1, 2));
        mind.set(mood, Thread.State.BLOCKED);
        mind.set(motto, "ça va \uD83D".repeat(20_000));
        mind.send(NOISE, new Spot(3, 4));
        Mind<Puppet> relay = mind(root);
        relay.load(mind.save());
        Mind<Puppet> loaded = mind(root);
        loaded.load(relay.save());
        assertThat(loaded.get(HOME)).isEqualTo(new Spot(1, 2));
        assertThat(loaded.get(mood)).isEqualTo(Thread.State.BLOCKED);
        assertThat(loaded.get(motto)).isEqualTo(mind.get(motto));
        assertThat(step(loaded)).isEqualTo("Spot[x=3, y=4]");
    }

    @Test
    void aValueWithoutACodecNamesItsKey() {
        Mind<Puppet> mind = mind(idle());
        mind.set(Key.of("target", Spot.class), new Spot(0, 0));
        assertThatThrownBy(mind::save)
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("key 'target'", "Codec");
    }

    @Test
    void aDeclaredKeyWhoseTypeHasChangedIsRefused() {
        Mind<Puppet> mind = mind(idle());
        mind.set(Key.of("score", Float.class), 1f);
        Mind<Puppet> patched = Brain.of("test", Puppet.class, idle(), Key.of("score", Integer.class))
                .spawn(new Puppet(), 0);
        assertThatThrownBy(() -> patched.load(mind.save()))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("key 'score'");
    }

    @Test
    void everyTruncationAndEverySingleByteChangeIsRefusedWithTheMindUntouched() {
        Mind<Puppet> source = mind(sequence(waitFor(1), waitFor(5)));
        source.set(HOME, new Spot(1, 2));
        statuses(source, 3);
        byte[] save = source.save();
        Mind<Puppet> mind = source.brain().spawn(new Puppet(), 5);
        byte[] before = mind.save();
        List<byte[]> damaged = new ArrayList<>(List.of(
                Arrays.copyOf(save, save.length + 1), mind(idle()).explain().getBytes(StandardCharsets.UTF_8)));
        for (int i = 0; i < save.length; i++) {
            damaged.add(Arrays.copyOf(save, i));
            for (int change = 1; change < 256; change++) {
                byte[] copy = save.clone();
                copy[i] = (byte) (copy[i] ^ change);
                damaged.add(copy);
            }
        }
        assertThat(damaged).allMatch(bytes -> isRefused(mind, bytes));
        assertThat(mind.save()).isEqualTo(before);
    }

    private static boolean isRefused(Mind<?> mind, byte[] save) {
        try {
            mind.load(save);
            return false;
        } catch (SaveException refusal) {
            return true;
        }
    }

    @Test
    void aSaveOfAnotherBrainIsRefused() {
        byte[] save =
                Brain.of("bat", Puppet.class, idle()).spawn(new Puppet(), 0).save();
        assertThatThrownBy(() -> mind(idle()).load(save)).hasMessageContainingAll("'bat'", "'test'");
    }

    private static final Behavior<Puppet> CHORES =
            named("chores", sequence(leaf("a", "S"), logged("rest", waitFor(3)), leaf("b", "R")));

    @Test
    void afterAPatchWhatMatchesGoesOnAndTheRestRestarts() {
        Mind<Puppet> old = mind(parallel(CHORES, named("song", sequence(leaf("hum", "S"), leaf("sing", "R")))));
        statuses(old, 2);
        Behavior<Puppet> longerChores =
                named("chores", sequence(leaf("new", "S"), leaf("a", "S"), logged("rest", waitFor(3)), leaf("b", "R")));
        Mind<Puppet> patched =
                mind(parallel(named("song", sequence(leaf("hum", "S"), leaf("whistle", "R"))), longerChores));
        assertThatThrownBy(() -> patched.loadExactly(old.save())).hasMessageContaining("test/parallel/song");
        assertThat(patched.now()).isZero();

        LoadReport report = patched.load(old.save());
        assertThat(report.kept()).containsExactly("test/parallel", "test/parallel/chores", "test/parallel/chores/wait");
        assertThat(report.restarted()).containsExactly("test/parallel/song", "test/parallel/song/sing");
        assertThat(step(patched)).isEqualTo("+hum hum -hum +whistle whistle");
        assertThat(step(patched)).isEqualTo("whistle -rest +b b");
    }

    @Test
    void aReloadInterruptsOnlyWhatHasGone() {
        Mind<Puppet> mind = mind(parallel(CHORES, leaf("sing", "R")));
        statuses(mind, 3);
        mind.agent().drain();
        mind.reload(Brain.of("test", Puppet.class, parallel(leaf("dance", "R"), CHORES)));
        assertThat(step(mind)).isEqualTo("!sing +dance dance -rest +b b");
    }
}
