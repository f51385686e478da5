package dev.wits.examples.nightwatch;

import com.badlogic.gdx.math.Vector2;
import dev.wits.motion.SimpleBody;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The game saves its bodies and coins. Each mind saves the rest: its state, timers, memory and route. */
final class SaveGame {
    private static final int VERSION = 1;

    private SaveGame() {}

    static void write(Keep keep, Path file) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(Files.newOutputStream(draft)))) {
            out.writeInt(VERSION);
            out.writeBoolean(keep.caught);
            write(keep.thief, out);
            out.writeInt(keep.coins.size());
            for (Vector2 coin : keep.coins) {
                out.writeFloat(coin.x);
                out.writeFloat(coin.y);
            }
            for (Guard guard : keep.guards) {
                write(guard.body, out);
                out.writeDouble(guard.facing);
                out.writeUTF(guard.duty.name());
                byte[] mind = guard.mind.save();
                out.writeInt(mind.length);
                out.write(mind);
            }
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Loads into a new keep, so that a bad save cannot harm the game in progress. */
    static Keep read(Path file) throws IOException {
        DataInputStream in;
        // Unpacking all of it first has gzip's checksum vouch for the game's own part.
        try (InputStream packed = Files.newInputStream(file);
                InputStream unpacked = new GZIPInputStream(packed)) {
            in = new DataInputStream(new ByteArrayInputStream(unpacked.readAllBytes()));
        }
        if (in.readInt() != VERSION) {
            throw new IOException("The save is from another version of the game.");
        }
        Keep keep = new Keep();
        keep.caught = in.readBoolean();
        read(keep.thief, in);
        keep.coins.clear();
        for (int left = in.readInt(); left > 0; left--) {
            keep.coins.add(new Vector2(in.readFloat(), in.readFloat()));
        }
        for (Guard guard : keep.guards) {
            read(guard.body, in);
            guard.facing = in.readDouble();
            guard.duty = Guard.Duty.valueOf(in.readUTF());
            guard.mind.load(in.readNBytes(in.readInt()));
        }
        return keep;
    }

    private static void write(SimpleBody body, DataOutputStream out) throws IOException {
        out.writeDouble(body.x());
        out.writeDouble(body.y());
        out.writeDouble(body.velocityX());
        out.writeDouble(body.velocityY());
    }

    private static void read(SimpleBody body, DataInputStream in) throws IOException {
        body.setPosition(in.readDouble(), in.readDouble());
        body.setVelocity(in.readDouble(), in.readDouble());
    }
}
