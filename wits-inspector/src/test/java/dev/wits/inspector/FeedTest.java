package dev.wits.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FeedTest {
    @Test
    void aReaderOfAnyPaceSeesTrueFramesInBoundedMemory() {
        Random random = new Random(1);
        Feed feed = new Feed();
        Feed.Position position = new Feed.Position();
        byte[] large = new byte[100_000];
        Map<String, Part> truth = new HashMap<>();
        Map<String, Part> known = new HashMap<>();
        for (int tick = 0; tick < 30_000; tick++) {
            byte[] json = random.nextInt(9) == 0 ? Part.GONE : tick % 9000 < 3000 ? large : new byte[1];
            Part part = new Part("part" + random.nextInt(3000), json);
            apply(part, truth);
            feed.add(new Frame(tick, false, List.of(part), List.of()));
            assertThat(feed.bytes()).isLessThanOrEqualTo(16 << 20);
            if (random.nextInt(1000) == 0) {
                for (Feed.Batch batch = feed.take(position); !batch.isEmpty(); batch = feed.take(position)) {
                    for (Frame frame : batch.frames()) {
                        if (frame.first()) {
                            known.clear();
                        }
                        frame.parts().forEach(each -> apply(each, known));
                    }
                }
                assertThat(known).isEqualTo(truth);
            }
        }
    }

    private static void apply(Part part, Map<String, Part> parts) {
        parts.compute(part.name, (name, old) -> part.isGone() ? null : part);
    }

    @Test
    void partsThatFallOutOfUseAreForgotten() {
        FrameBuilder builder = new FrameBuilder();
        Map<String, Part> known = new HashMap<>();
        builder.put("kept", json -> json.value(true));
        for (int tick = 0; tick < 10_000; tick++) {
            assertThat(builder.keep("kept")).isTrue();
            builder.put("passing" + tick, json -> json.value(true));
            builder.build(tick, false).parts().forEach(part -> apply(part, known));
        }
        assertThat(known).containsKey("kept").hasSizeLessThan(1300);
    }
}
