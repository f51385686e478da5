package dev.wits.nav.internal.mesh;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** A mesh as bytes. The manual's page on meshes gives the layout. */
public final class MeshFile {
    private static final byte[] SIGNATURE = "WITSMESH".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int HEAD = SIGNATURE.length + Short.BYTES + Integer.BYTES;
    private static final String AGAIN = " Bake it again, and copy it as a binary file.";

    // A polygon's flags.
    private static final int BLOCKED = 1;
    private static final int PRICED = 2;
    private static final int IN_DOOR = 4;
    private static final int WITH_RELIEF = 8;

    /** A door's state is its index here, whatever order the enum may come to have. */
    private static final List<Door.State> STATES = Arrays.asList(Door.State.OPEN, Door.State.SHUT, Door.State.LOCKED);

    private MeshFile() {}

    public static byte[] write(MeshState state) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(body)) {
            writePolygons(state, out);
            writePassages(state, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        ByteBuffer file = ByteBuffer.allocate(HEAD + body.size() + Integer.BYTES);
        file.put(SIGNATURE).putShort((short) VERSION).putInt(body.size()).put(body.toByteArray());
        return file.putInt(checksum(file.array())).array();
    }

    public static MeshState read(byte[] bytes) {
        if (!Arrays.equals(Arrays.copyOf(bytes, SIGNATURE.length), SIGNATURE)) {
            throw new IllegalArgumentException("This is not a baked mesh, which starts with WITSMESH."
                    + " Make one with wits bake, or with NavMesh.toBytes.");
        }
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (bytes.length < HEAD + Integer.BYTES
                || file.getInt(HEAD - Integer.BYTES) != bytes.length - HEAD - Integer.BYTES) {
            throw new IllegalArgumentException("The mesh is cut short, or has bytes added." + AGAIN);
        }
        if (file.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("The mesh is damaged: its checksum is wrong." + AGAIN);
        }
        int version = Short.toUnsignedInt(file.getShort(SIGNATURE.length));
        if (version != VERSION) {
            throw new IllegalArgumentException("The mesh is of version " + version + ", and this Wits reads version "
                    + VERSION + ". Use a later Wits, or bake it again with this one.");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, HEAD, bytes.length - HEAD - Integer.BYTES);
        try {
            MeshState state = readBody(in);
            require(!in.hasRemaining());
            return state;
        } catch (BufferUnderflowException | IllegalArgumentException fault) {
            throw new IllegalArgumentException(
                    "The mesh makes no sense by byte " + in.position() + ", though its checksum is right." + AGAIN,
                    fault);
        }
    }

    private static void writePolygons(MeshState state, DataOutputStream out) throws IOException {
        Geometry mesh = state.geometry();
        out.writeDouble(mesh.scale);
        out.writeDouble(mesh.gap);
        writeNumbers(mesh.points, out);
        out.writeInt(mesh.polygonCount());
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            out.writeInt(mesh.starts[polygon + 1] - mesh.starts[polygon]);
            for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
                out.writeInt(mesh.twins[slot] == Geometry.NONE ? ~mesh.vertices[slot] : mesh.vertices[slot]);
            }
            Door door = state.door(polygon);
            double[] relief = mesh.relief(polygon);
            out.writeByte((state.isBlocked(polygon) ? BLOCKED : 0)
                    | (state.cost(polygon) != 1 ? PRICED : 0)
                    | (door != null ? IN_DOOR : 0)
                    | (relief != null ? WITH_RELIEF : 0));
            if (state.cost(polygon) != 1) {
                out.writeDouble(state.cost(polygon));
            }
            if (door != null) {
                out.writeInt(door.id());
            }
            if (relief != null) {
                writeNumbers(relief, out);
            }
        }
    }

    private static void writePassages(MeshState state, DataOutputStream out) throws IOException {
        out.writeInt(state.doors().size());
        for (Door door : state.doors()) {
            writeText(door.kind(), out);
            writeNumbers(new double[] {door.x(), door.y(), door.cost()}, out);
            out.writeByte(STATES.indexOf(door.state()));
        }
        out.writeInt(state.links().size());
        for (NavLink link : state.links()) {
            writeText(link.kind(), out);
            writeNumbers(
                    new double[] {
                        link.fromX(),
                        link.fromY(),
                        link.fromHeight(),
                        link.toX(),
                        link.toY(),
                        link.toHeight(),
                        link.cost()
                    },
                    out);
            out.writeBoolean(link.isOpen());
            out.writeBoolean(link.isOneWay());
        }
    }

    private static MeshState readBody(ByteBuffer in) {
        Draft draft = new Draft();
        draft.scale = in.getDouble();
        draft.gap = in.getDouble();
        require(draft.scale > 0
                && draft.scale <= Draft.MAX_COORDINATE
                && draft.gap > 0
                && draft.gap <= Draft.MAX_COORDINATE);
        double[] points = readNumbers(in, 3);
        for (int at = 0; at < points.length; at += 3) {
            draft.addVertex(points[at], points[at + 1], points[at + 2]);
        }
        int count = readCount(in, 5);
        boolean[] blocked = new boolean[count];
        double[] costs = new double[count];
        IntList doorPairs = new IntList();
        for (int polygon = 0; polygon < count; polygon++) {
            for (int left = readCount(in, Integer.BYTES); left > 0; left--) {
                int corner = in.getInt();
                draft.addCorner(corner < 0 ? ~corner : corner, corner < 0);
            }
            draft.closePolygon();
            int flags = in.get();
            blocked[polygon] = (flags & BLOCKED) != 0;
            costs[polygon] = (flags & PRICED) != 0 ? in.getDouble() : 1;
            if ((flags & IN_DOOR) != 0) {
                doorPairs.add(in.getInt());
                doorPairs.add(polygon);
            }
            draft.setRelief(polygon, (flags & WITH_RELIEF) != 0 ? readNumbers(in, 9) : null);
        }
        MeshState state = new MeshState(Assembler.assemble(draft));
        for (int polygon = 0; polygon < count; polygon++) {
            state.setBlocked(polygon, blocked[polygon]);
            state.setCost(polygon, costs[polygon]);
        }
        readDoors(in, state, doorPairs);
        readLinks(in, state);
        return state;
    }

    private static void readDoors(ByteBuffer in, MeshState state, IntList pairs) {
        IntList[] polygons = new IntList[readCount(in, Integer.BYTES)];
        Arrays.setAll(polygons, door -> new IntList());
        for (int at = 0; at < pairs.size; at += 2) {
            require(pairs.get(at) >= 0 && pairs.get(at) < polygons.length);
            polygons[pairs.get(at)].add(pairs.get(at + 1));
        }
        for (IntList own : polygons) {
            String kind = readText(in);
            double[] numbers = readNumbers(in, 3);
            int code = in.get();
            require(code >= 0 && code < STATES.size());
            state.addDoor(kind, numbers[0], numbers[1], own.toArray())
                    .setCost(numbers[2])
                    .setState(STATES.get(code));
        }
    }

    private static void readLinks(ByteBuffer in, MeshState state) {
        Geometry mesh = state.geometry();
        for (int left = readCount(in, Integer.BYTES); left > 0; left--) {
            String kind = readText(in);
            double[] numbers = readNumbers(in, 7);
            for (int end = 0; end < 6; end += 3) {
                Draft.requirePoint(numbers[end], numbers[end + 1], numbers[end + 2]);
                require(Locator.at(mesh, Passable.ALL, numbers[end], numbers[end + 1], Double.NaN) != Geometry.NONE);
            }
            state.addLink(kind, numbers, numbers[6]).setOpen(in.get() != 0).setOneWay(in.get() != 0);
        }
    }

    private static void writeNumbers(double[] numbers, DataOutputStream out) throws IOException {
        out.writeInt(numbers.length);
        for (double number : numbers) {
            out.writeDouble(number);
        }
    }

    /** Reads one or more groups of numbers. */
    private static double[] readNumbers(ByteBuffer in, int group) {
        double[] numbers = new double[readCount(in, Double.BYTES)];
        require(numbers.length > 0 && numbers.length % group == 0);
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.getDouble();
        }
        return numbers;
    }

    private static void writeText(String text, DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(ByteBuffer in) {
        byte[] bytes = new byte[readCount(in, 1)];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Refuses a count that the rest of the file is too short for, before any memory is taken for it. */
    private static int readCount(ByteBuffer in, int leastBytesEach) {
        int count = in.getInt();
        require(count >= 0 && count <= in.remaining() / leastBytesEach);
        return count;
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("A number is out of range.");
        }
    }

    private static int checksum(byte[] file) {
        CRC32 sum = new CRC32();
        sum.update(file, 0, file.length - Integer.BYTES);
        return (int) sum.getValue();
    }
}
