package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.Source;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngMaskTest {
    private static byte[] png(int type, int... samples) throws IOException {
        BufferedImage image = new BufferedImage(3, 1, type);
        image.getRaster().setPixels(0, 0, 3, 1, samples);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private static String picture(byte[] png) {
        return Maps.picture(Maps.READER.read(Source.of("mask", name -> new ByteArrayInputStream(png))));
    }

    @Test
    void darkSolidPixelsBlockInEveryColorType() throws IOException {
        assertThat(picture(png(BufferedImage.TYPE_BYTE_BINARY, 0, 1, 1))).isEqualTo("#..");
        assertThat(picture(png(BufferedImage.TYPE_BYTE_GRAY, 127, 128, 255))).isEqualTo("#..");
        assertThat(picture(png(BufferedImage.TYPE_USHORT_GRAY, 30_000, 35_000, 65_535)))
                .isEqualTo("#..");
        assertThat(picture(png(BufferedImage.TYPE_INT_ARGB, 127, 127, 127, 255, 0, 0, 0, 0, 0, 255, 0, 255)))
                .isEqualTo("#..");
    }

    @Test
    void damageAndAbsurdSizesAreRefused() throws IOException {
        byte[] png = png(BufferedImage.TYPE_BYTE_GRAY, 0, 0, 0);
        assertThatThrownBy(() -> picture(Arrays.copyOf(png, 42))).hasMessageContaining("cut short");
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);
        assertThatThrownBy(() -> picture(png)).hasMessageContaining("30000 by 30000");
    }
}
