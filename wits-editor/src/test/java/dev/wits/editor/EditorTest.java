package dev.wits.editor;

import static dev.wits.core.Behaviors.keepDoing;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Mind;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.LiveBrain;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.inspector.Inspector;
import dev.wits.inspector.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Timeout(60)
class EditorTest {
    private static final String PECKS = "wits: 1\nbrain: peck\n";
    private static final String FLEES = "wits: 1\nbrain: flee\n";

    private final Vocabulary<StringBuilder> words = Vocabulary.of(StringBuilder.class)
            .leaf(keepDoing("peck", (StringBuilder hen) -> hen.append('p')))
            .leaf(keepDoing("flee", (StringBuilder hen) -> hen.append('f')));
    private final BrainReader<StringBuilder> reader = new BrainReader<>(words);

    @TempDir
    private Path root;

    private Path path;
    private Inspector inspector = new Inspector();

    @BeforeEach
    void writeTheBrain() throws IOException {
        path = Files.writeString(Files.createDirectory(root.resolve("brains")).resolve("hen.yaml"), PECKS);
    }

    @AfterEach
    void close() {
        inspector.close();
    }

    private Client alone(Path file) {
        inspector = Editor.alone(file, null);
        return new Client(inspector.serve(0));
    }

    @Test
    void aSaveReachesTheRunningAgents() {
        LiveBrain<StringBuilder> live = reader.watch(Source.file(path));
        Editor.attach(inspector, reader, path);

        StringBuilder hen = new StringBuilder();
        List<Mind<StringBuilder>> minds = List.of(live.brain().spawn(hen, 1));
        Client page = new Client(inspector.serve(0));
        String brain = page.open();
        minds.get(0).tick(0.1);
        assertThat(page.save(brain, brain, FLEES).status()).isEqualTo(200);
        while (!live.poll(minds) && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(1_000_000);
        }
        minds.get(0).tick(0.1);
        assertThat(hen).hasToString("pf");
    }

    @Test
    void thePaletteHasTheGamesWordsAndADraftIsJudgedByItsReader() {
        Editor.attach(inspector, reader, path);
        Client page = new Client(inspector.serve(0));
        String brain = page.open();
        JsonNode opening = page.post("open", "brain", brain).json();
        assertThat(opening.get("names").get("words").findValuesAsString("name")).containsExactly("peck", "flee");
        assertThat(opening.get("grammar").get("kinds").findValuesAsString("key"))
                .contains("taskNetwork", "methods");
        JsonNode fault = page.post("check", "brain", brain, "file", brain, "text", "wits: 1\nbrain: pekc\n")
                .json()
                .get("faults")
                .get(0);
        assertThat(fault.get("line").asInt() + ":" + fault.get("column").asInt())
                .isEqualTo("2:8");
        assertThat(fault.get("text").asString()).contains("did you mean 'peck'");
        assertThat(path).hasContent(PECKS);
    }

    @Test
    void aGameThatHasNotAskedHasNoEditor() {
        Client page = new Client(inspector.serve(0));
        assertThat(page.post("save", "brain", path, "file", path, "version", "", "text", FLEES)
                        .status())
                .isEqualTo(404);
        String host = "Host: " + page.address().getAuthority();
        assertThat(page.send("GET /?" + page.address().getQuery(), host).body()).doesNotContain("wits/editor/");
    }

    @Test
    void aSaveNeedsTheTokenThePagesOriginAndAPost() {
        Client page = alone(path);
        String brain = page.open();
        String version =
                page.post("read", "brain", brain).json().findValue("version").asString();
        Object[] save = {"brain", brain, "file", brain, "version", version, "text", FLEES};
        String host = "Host: " + page.address().getAuthority();
        String route = " /editor/save?" + page.address().getQuery();
        assertThat(page.send("POST /editor/save?token=0", host, save).status()).isEqualTo(401);
        assertThat(page.send("POST" + route, host + "\r\nOrigin: http://other.example", save)
                        .status())
                .isEqualTo(403);
        assertThat(page.send("POST" + route, "Host: other.example", save).status())
                .isEqualTo(403);
        assertThat(page.send("GET" + route, host, save).status()).isEqualTo(404);
        assertThat(page.post("save", "brain", brain, "file", brain).status()).isEqualTo(400);
        assertThat(path).hasContent(PECKS);
        assertThat(page.post("save", save).status()).isEqualTo(200);
        assertThat(path).hasContent(FLEES);
    }

    @Test
    void onlyTheBrainsOwnFilesAreShownOrWritten() throws IOException {
        String parts = "wits: 1\nparts: {rest: idle}\n";
        Path given = Files.writeString(root.resolve("given.yaml"), parts);
        Path outside = Files.writeString(root.resolve("outside.yaml"), parts);
        Path linked = Files.createSymbolicLink(path.resolveSibling("linked.yaml"), outside);
        Path settings = Files.writeString(path.resolveSibling("settings.yaml"), "volume: 3\n");
        Path beside = Files.writeString(path.resolveSibling("beside.yaml"), parts);
        Files.writeString(path, "include: ../given.yaml\n" + PECKS);
        Client page = alone(path);
        String brain = page.open();
        assertThat(page.save(brain, beside, FLEES).status()).isEqualTo(403);

        String includes = "include: [../outside.yaml, linked.yaml, beside.yaml, settings.yaml]\n";
        assertThat(page.save(brain, brain, includes + PECKS).status()).isEqualTo(200);
        assertThat(page.post("open", "brain", brain).json().get("files").findValuesAsString("label"))
                .containsExactly("hen.yaml", "beside.yaml");
        for (Path other : List.of(outside, linked, settings, path.resolveSibling("new.yaml"))) {
            assertThat(page.save(brain, other, FLEES).status()).isEqualTo(403);
            assertThat(page.post("open", "brain", other).status()).isEqualTo(403);
        }
        assertThat(outside).hasContent(parts);
        assertThat(page.save(brain, given, FLEES).status()).isEqualTo(200);
        assertThat(page.save(brain, beside, FLEES).status()).isEqualTo(200);
        assertThat(List.of(given, beside)).allSatisfy(file -> assertThat(file).hasContent(FLEES));
    }

    @Test
    void noFileIsSavedIfOneHasChangedOnDisk() throws IOException {
        Path parts = Files.writeString(path.resolveSibling("parts.yaml"), "wits: 1\n");
        Files.writeString(path, "include: parts.yaml\n" + PECKS);
        Client page = alone(path);
        String brain = page.open();
        List<String> versions = page.post("read", "brain", brain).json().findValuesAsString("version");
        Files.writeString(parts, "wits: 1 # Theirs.\n");
        List<Object> fields = new ArrayList<>(List.of("brain", brain));
        fields.addAll(List.of("file", brain, "version", versions.get(0), "text", FLEES));
        fields.addAll(List.of("file", parts, "version", versions.get(1), "text", FLEES));
        assertThat(page.post("save", fields.toArray()).status()).isEqualTo(409);
        assertThat(path).content().endsWith(PECKS);
        assertThat(parts).hasContent("wits: 1 # Theirs.\n");
    }

    @Test
    void aFileThatAppearsIsNotReplacedByANewOne() throws IOException {
        Path fresh = path.resolveSibling("fresh.yaml");
        Client page = alone(fresh);
        String brain = page.open();
        assertThat(fresh).doesNotExist();
        Files.writeString(fresh, "");
        assertThat(page.post("save", "brain", brain, "file", brain, "version", "", "text", FLEES)
                        .status())
                .isEqualTo(409);
    }

    @Test
    void aSaveKeepsTheBytesThePermissionsAndALink() throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(root.resolve("link.yaml"), path);
        Client page = alone(link);
        String brain = page.open();
        String text = "\uFEFF# Poule 🐔 & 100%\r\nwits: 1\nbrain: flee";
        assertThat(page.save(brain, brain, text).status()).isEqualTo(200);
        assertThat(Files.readString(path)).isEqualTo(text);
        assertThat(page.post("read", "brain", brain).json().findValue("text").asString())
                .isEqualTo(text);
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-r-----");
        try (Stream<Path> files = Files.list(path.getParent())) {
            assertThat(files).containsExactly(path);
        }
        assertThat(page.save(brain, brain, "#".repeat(DiskFile.MOST_BYTES + 1)).body())
                .contains("up to 1 MB");
    }

    @Test
    void whatCannotBeEditedIsRefusedAtOnce() throws IOException {
        Path tree = Files.writeString(root.resolve("door.xml"), "<root/>");
        Path wide = Files.writeString(root.resolve("wide.yaml"), PECKS, UTF_16);
        Path large = Files.writeString(root.resolve("large.yaml"), "#".repeat(DiskFile.MOST_BYTES + 1));
        assertThatThrownBy(() -> Editor.alone(tree, null)).hasMessageContaining("wits convert");
        assertThatThrownBy(() -> Editor.alone(wide, null)).hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> Editor.alone(large, null)).isInstanceOf(FormatException.class);
        assertThatThrownBy(() -> Editor.alone(root, null)).hasMessageContaining("not a plain file");
    }

    @Test
    void aBuiltInBrainIsCopiedOnlyWhereThePageSaidAndOverNoFile() {
        Mind<StringBuilder> hen = reader.read(Source.file(path)).spawn(new StringBuilder(), 1);
        List<Path> copies = new ArrayList<>();
        inspector.show(new Scene("Hens").minds(List.of(hen)));
        Editor.attach(
                inspector,
                mind -> Optional.of(
                        copies.isEmpty()
                                ? EditableBrain.builtIn(reader, FLEES, path, copies::add)
                                : EditableBrain.inFile(reader, copies.get(0))));

        inspector.record(root.resolve("so that an agent is selected.witsrec"));
        Client page = new Client(inspector.serve(0));
        Path copy = path.resolveSibling("hen-2.yaml");
        assertThat(whileTicking(() -> page.post("find")).get("copyTo").asString())
                .isEqualTo(copy.toString());
        for (Path other : List.of(path, root.resolve("elsewhere.yaml"))) {
            assertThat(whileTicking(() -> page.post("copy", "to", other)).has("brain"))
                    .isFalse();
        }
        assertThat(copies).isEmpty();
        assertThat(whileTicking(() -> page.post("copy", "to", copy))
                        .get("brain")
                        .asString())
                .isEqualTo(copy.toString());
        assertThat(copies).containsExactly(copy);
        assertThat(copy).hasContent(FLEES);
        assertThat(path).hasContent(PECKS);
    }

    private JsonNode whileTicking(Supplier<Client.Answer> request) {
        CompletableFuture<Client.Answer> answer = CompletableFuture.supplyAsync(request);
        while (!answer.isDone()) {
            inspector.tick(() -> LockSupport.parkNanos(1_000_000));
        }
        return answer.join().json();
    }
}
