package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.Content;
import dev.wits.nav.Grid;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a picture with a pixel for each cell. A pixel that is more dark than light, and more solid than clear, blocks. */
@NotOnAndroid
final class PngMask {
    private static final int HALF = 128;

    /** A picture is decoded in bands that each take at most this part of the heap. */
    private static final int PARTS_OF_THE_HEAP = 3;

    /** Dark pixels that are outnumbered so many times are more like marks than walls. */
    private static final int LIGHT_FOR_EACH_MARK = 16;

    private final Grid grid;
    private final int clearGray;
    private long dark;
    private long light;
    private long clear;
    private int firstPixel;
    private boolean varied;

    private PngMask(Grid grid, int clearGray) {
        this.grid = grid;
        this.clearGray = clearGray;
    }

    static GameMap read(Content content) {
        Source source = content.source();
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream stream = content.open();
                ImageInputStream input = new MemoryCacheImageInputStream(stream)) {
            reader.setInput(input, false, true);
            Limits.checkSize(source, 0, reader.getWidth(0), reader.getHeight(0));
            PngMask mask =
                    new PngMask(new Grid(reader.getWidth(0), reader.getHeight(0)), new PngChunks(content).clearGray());
            mask.paint(reader);
            return new GameMap(
                    source, Frame.of(mask.grid, 1), "dark pixels", List.of(), List.of(), mask.warnings(source));
        } catch (FormatException refused) {
            throw refused;
        } catch (IOException | RuntimeException damaged) {
            for (Throwable cause = damaged; cause != null; cause = cause.getCause()) {
                if (cause instanceof OutOfMemoryError memory) {
                    throw memory;
                }
            }
            throw source.problem(0, 0, "the PNG picture is damaged or cut short", "save it again");
        } finally {
            reader.dispose();
        }
    }

    private void paint(ImageReader reader) throws IOException {
        long rowBytes = 1
                + (long) grid.width()
                        * reader.getImageTypes(0).next().getColorModel().getPixelSize()
                        / Byte.SIZE;
        long room = Runtime.getRuntime().maxMemory() / PARTS_OF_THE_HEAP;
        int bandHeight = (int) Math.max(1, Math.min(grid.height(), room / rowBytes));
        ImageReadParam part = reader.getDefaultReadParam();
        int[] row = new int[grid.width()];
        for (int top = 0; top < grid.height(); top += bandHeight) {
            int height = Math.min(bandHeight, grid.height() - top);
            part.setSourceRegion(new Rectangle(0, top, grid.width(), height));
            BufferedImage band = reader.read(0, part);
            part.setDestination(band);
            for (int y = 0; y < height; y++) {
                readRow(band, y, row);
                for (int x = 0; x < row.length; x++) {
                    paint(x, top + y, row[x]);
                }
            }
        }
    }

    private void paint(int x, int y, int pixel) {
        int seen = pixel >>> 24 == 0 ? 0 : pixel;
        firstPixel = x == 0 && y == 0 ? seen : firstPixel;
        varied |= seen != firstPixel;
        int brightness = (299 * (pixel >> 16 & 255) + 587 * (pixel >> 8 & 255) + 114 * (pixel & 255)) / 1000;
        if (pixel >>> 24 < HALF) {
            clear++;
        } else if (brightness >= HALF) {
            light++;
        } else {
            dark++;
            grid.setBlocked(x, y, true);
        }
    }

    private void readRow(BufferedImage image, int y, int[] row) {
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
            int gray = samples[x * bands] * 255 / most;
            int alpha = bands > 1 ? samples[x * bands + 1] * 255 / most : 255;
            if (clearGray != PngChunks.NO_GRAY) {
                alpha = gray == clearGray ? 0 : 255;
            }
            row[x] = alpha << 24 | gray * 0x010101;
        }
    }

    /** Warns where what was drawn is lost, because it and its background both count as floor, or both as wall. */
    private Warnings warnings(Source source) {
        Warnings warnings = new Warnings(source);
        String cure = "draw the walls dark and opaque, on a light or transparent floor";
        if (clear > 0 && light > dark * LIGHT_FOR_EACH_MARK) {
            warnings.add(
                    0,
                    "light pixels and transparent pixels are both read as floor, so it is unclear whether either are walls",
                    cure);
        } else if (varied && dark == 0) {
            warnings.add(0, "no pixel blocks, since all are " + (light == 0 ? "over half transparent" : "light"), cure);
        } else if (varied && light + clear == 0) {
            warnings.add(0, "every pixel blocks, since all are dark and at least half opaque", cure);
        }
        return warnings;
    }
}
