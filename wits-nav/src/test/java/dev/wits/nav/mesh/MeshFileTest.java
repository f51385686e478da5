package dev.wits.nav.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.nav.Door;
import dev.wits.nav.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class MeshFileTest {
    static NavMesh furnished() {
        MeshBuilder builder = NavMeshTest.hall();
        builder.relief(1, 0, 16, 0, 8, 16, 0, 0, 20, 1, 8, 16, 0, 8, 20, 0, 0, 20, 1);
        NavMesh mesh = builder.build().setCost(Shape.rectangle(4, 0, 4, 12), 3).block(Shape.rectangle(12, 4, 2, 8));
        mesh.door(Shape.rectangle(18, 17, 1, 3), "gate").setCost(2.5).lock();
        mesh.link(20, 10, 4, 18, 10, 0, 3, "jump").setOneWay(true);
        return mesh;
    }

    @Test
    void theFrozenSampleOfVersion1OpensWhole() throws IOException {
        NavMesh mesh;
        try (InputStream sample = getClass().getResourceAsStream("hall-version-1.navmesh")) {
            mesh = NavMesh.fromBytes(sample.readAllBytes());
        }
        Door gate = mesh.space().doors().get(0);
        assertThat(gate).hasToString("gate 0 at 18.5,18.5 (locked)");
        assertThat(gate.cost()).isEqualTo(2.5);
        assertThat(mesh.space().groundAt(0, 20)).isEqualTo(1);
        assertThat(mesh.cost(mesh.polygonAt(6, 6))).isEqualTo(3);
        assertThat(new MeshFinder(mesh).find(25, 10, 4, 10, 10, 0))
                .hasToString(
                        "found, cost 17.30: 25.00,10.00 20.00,10.00 (jump) 18.00,10.00 14.00,12.00 12.00,12.00 10.00,10.00");
        assertThat(new MeshFinder(mesh).find(1, 1, 0, 25, 10, 4)).hasToString("none (unreachable)");
    }

    @Test
    void aLoadedMeshWritesTheSameBytes() {
        byte[] furnished = furnished().toBytes();
        assertThat(NavMesh.fromBytes(furnished).toBytes()).isEqualTo(furnished);
        for (int seed = 0; seed < 20; seed++) {
            byte[] bytes = new Level(
                            new Random(seed), List.of(Level.Form.values()).get(seed % 5))
                    .mesh()
                    .toBytes();
            assertThat(NavMesh.fromBytes(bytes).toBytes()).isEqualTo(bytes);
        }
    }

    @Test
    void otherDamagedAndLaterFilesAreToldApart() {
        byte[] bytes = furnished().toBytes();
        assertThatThrownBy(() -> NavMesh.fromBytes(new byte[3])).hasMessageStartingWith("This is not a baked mesh");
        assertThatThrownBy(() -> NavMesh.fromBytes(Arrays.copyOf(bytes, 90))).hasMessageContaining("cut short");
        bytes[9] = 2;
        assertThatThrownBy(() -> NavMesh.fromBytes(bytes)).hasMessageContaining("checksum is wrong");
        assertThatThrownBy(() -> NavMesh.fromBytes(resealed(bytes))).hasMessageContaining("of version 2");
    }

    @Test
    void nonsenseWithARightChecksumEndsInAMeshOrAMessage() {
        byte[] sound = furnished().toBytes();
        Random random = new Random(5);
        int refused = 0;
        for (int trial = 0; trial < 1500; trial++) {
            byte[] bytes = sound.clone();
            for (int flips = 1 + random.nextInt(3); flips > 0; flips--) {
                bytes[14 + random.nextInt(bytes.length - 18)] ^= (byte) (1 << random.nextInt(8));
            }
            NavMesh mesh;
            try {
                mesh = NavMesh.fromBytes(resealed(bytes));
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContaining("by byte");
                refused++;
                continue;
            }
            MeshPoint start = new MeshPoint();
            mesh.randomPoint(random::nextDouble, start);
            assertThat(new MeshFinder(mesh)
                            .setNearest(true)
                            .find(start.x(), start.y(), start.height(), 1, 1, 0)
                            .expanded())
                    .isLessThan(10_000);
        }
        assertThat(refused).isBetween(100, 1400);
    }

    private static byte[] resealed(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - 4, (int) sum.getValue())
                .array();
    }
}
