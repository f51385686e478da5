package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a picture with a pixel for each cell. A pixel that is more dark than light, and more solid than clear, blocks. */
final class PngMask {
    private static final int HALF = 128;

    private PngMask() {}

    static GameMap read(Source source, byte[] bytes) {
        BufferedImage image = decode(source, bytes);
        Grid grid = new Grid(image.getWidth(), image.getHeight());
        int[] row = new int[grid.width()];
        for (int y = 0; y < grid.height(); y++) {
            readRow(image, y, row);
            for (int x = 0; x < row.length; x++) {
                int pixel = row[x];
                int brightness = (299 * (pixel >> 16 & 255) + 587 * (pixel >> 8 & 255) + 114 * (pixel & 255)) / 1000;
                if (pixel >>> 24 >= HALF && brightness < HALF) {
                    grid.setBlocked(x, y, true);
                }
            }
        }
        return new GameMap(source, grid, "dark pixels", List.of(), List.of());
    }

    private static BufferedImage decode(Source source, byte[] bytes) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(input, true, true);
            Limits.checkSize(source, 0, reader.getWidth(0), reader.getHeight(0));
            return reader.read(0);
        } catch (FormatException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damaged) {
            if (damaged.getCause() instanceof OutOfMemoryError memory) {
                throw memory;
            }
            throw source.problem(0, 0, "the PNG picture is damaged or cut short", "save it again");
        } finally {
            reader.dispose();
        }
    }

    private static void readRow(BufferedImage image, int y, int[] row) {
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
            return;
        }
        // getRGB takes grey as linear light and brightens it, so the same picture would read differently in colour.
        int bands = model.getNumComponents();
        int most = (1 << model.getComponentSize(0)) - 1;
        int[] samples = image.getRaster().getPixels(0, y, row.length, 1, new int[row.length * bands]);
        for (int x = 0; x < row.length; x++) {
            int alpha = bands > 1 ? samples[x * bands + 1] * 255 / most : 255;
            row[x] = alpha << 24 | (samples[x * bands] * 255 / most) * 0x010101;
        }
    }
}
