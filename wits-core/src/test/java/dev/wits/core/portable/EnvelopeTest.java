package dev.wits.core.portable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.core.portable.Envelope.Contents;
import dev.wits.core.portable.Envelope.Fault;
import dev.wits.core.portable.Envelope.Refusal;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class EnvelopeTest {
    private static final byte[] BODY = {1, 2, 3};
    private static final Envelope THIRD = new Envelope("FARM", 3);

    private static Fault faultOf(byte[] save) {
        return assertThrows(Refusal.class, () -> THIRD.open(save)).fault();
    }

    /** The checksum is from zlib. */
    @Test
    void laysOutItsBytesAsDocumented() {
        assertThat(HexFormat.of().formatHex(THIRD.seal(BODY)))
                .isEqualTo("4641524d" + "0003" + "00000003" + "010203" + "c48bea9c");
    }

    @Test
    void opensItsOwnVersionAndEveryOlderOne() throws Refusal {
        for (int version = 1; version <= 3; version++) {
            Contents contents = THIRD.open(new Envelope("FARM", version).seal(BODY));
            assertThat(contents.version()).isEqualTo(version);
            assertThat(contents.body()).isEqualTo(BODY);
        }
    }

    @Test
    void refusesANewerVersionAndNamesIt() {
        for (int version : new int[] {4, 65_535}) {
            byte[] save = new Envelope("FARM", version).seal(BODY);
            Refusal refusal = assertThrows(Refusal.class, () -> THIRD.open(save));
            assertThat(refusal.fault()).isEqualTo(Fault.NEWER);
            assertThat(refusal.version()).isEqualTo(version);
        }
    }

    @Test
    void tellsAnotherFileFromOneThatIsCutShortOrDamaged() {
        byte[] save = THIRD.seal(BODY);
        assertThat(faultOf(new byte[0])).isEqualTo(Fault.FOREIGN);
        assertThat(faultOf(new Envelope("BARN", 3).seal(BODY))).isEqualTo(Fault.FOREIGN);
        for (int length = 1; length < save.length + 9; length++) {
            if (length != save.length) {
                assertThat(faultOf(Arrays.copyOf(save, length))).isEqualTo(Fault.WRONG_LENGTH);
            }
        }
        for (int i = 0; i < save.length; i++) {
            byte[] changed = save.clone();
            changed[i] = (byte) (changed[i] ^ 2);
            assertThat(faultOf(changed))
                    .isEqualTo(i < 4 ? Fault.FOREIGN : i >= 6 && i < 10 ? Fault.WRONG_LENGTH : Fault.DAMAGED);
        }
    }

    @Test
    void needsASignatureAndAVersionThatFits() {
        assertThrows(IllegalArgumentException.class, () -> new Envelope("", 1));
        assertThrows(IllegalArgumentException.class, () -> new Envelope("FARM", 0));
        assertThrows(IllegalArgumentException.class, () -> new Envelope("FARM", 65_536));
    }
}
