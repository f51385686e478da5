package dev.wits.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares each method with the JDK's. */
class BackportsTest {
    private static final int[] CHARACTERS = {'a', ' ', '\t', '\n', '\r', 0x1F, 0x01, 0xA0, 0x2003, 0x2028, 0x1F600};

    @Test
    void texts() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            int[] codes = random.ints(random.nextInt(6), 0, CHARACTERS.length)
                    .map(i -> CHARACTERS[i])
                    .toArray();
            String text = new String(codes, 0, codes.length);
            assertThat(Backports.isBlank(text)).isEqualTo(text.isBlank());
            assertThat(Backports.strip(text)).isEqualTo(text.strip());
            assertThat(Backports.stripLeading(text)).isEqualTo(text.stripLeading());
            assertThat(Backports.stripTrailing(text)).isEqualTo(text.stripTrailing());
            assertThat(Backports.repeat(text, round % 4)).isEqualTo(text.repeat(round % 4));
            assertThat(Backports.lines(text).toList()).isEqualTo(text.lines().toList());
        }
    }

    @Test
    void aListHoldsNullAndCannotBeChanged() {
        List<String> list = Stream.of("a", null).collect(Backports.toList());
        assertThat(list).containsExactly("a", null);
        assertThatThrownBy(list::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void streamsThatComeInPieces() throws IOException {
        byte[] bytes = new byte[20_000];
        new Random(2).nextBytes(bytes);
        for (int most : new int[] {0, 1, 100, 8193, 20_000, 30_000}) {
            assertThat(Backports.readNBytes(inPieces(bytes), most))
                    .isEqualTo(inPieces(bytes).readNBytes(most));
            byte[] ours = new byte[most];
            byte[] theirs = new byte[most];
            assertThat(Backports.readNBytes(inPieces(bytes), ours))
                    .isEqualTo(inPieces(bytes).readNBytes(theirs, 0, most));
            assertThat(ours).isEqualTo(theirs);
        }
    }

    private static InputStream inPieces(byte[] bytes) {
        return new SequenceInputStream(
                new ByteArrayInputStream(bytes, 0, 7), new ByteArrayInputStream(bytes, 7, bytes.length - 7));
    }
}
