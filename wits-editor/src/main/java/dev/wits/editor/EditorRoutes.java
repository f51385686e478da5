package dev.wits.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.check.GameNames;
import dev.wits.inspector.extension.Extension;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The editor's part of the inspector's server: its code for the page, and the answers to that code. */
final class EditorRoutes implements Extension {
    private static final String NAME = "editor";

    private final Map<String, BrainOnDisk> brains = new ConcurrentHashMap<>();
    private final GameThread game = new GameThread();
    private final boolean standsAlone;

    /** The selected agent's brain, for the game's thread to ask; null if the editor has just one brain. */
    private final @Nullable Supplier<Optional<EditableBrain>> selected;

    private EditorRoutes(boolean standsAlone, @Nullable Supplier<Optional<EditableBrain>> selected) {
        this.standsAlone = standsAlone;
        this.selected = selected;
    }

    static EditorRoutes forOne(BrainOnDisk brain, boolean standsAlone) {
        EditorRoutes routes = new EditorRoutes(standsAlone, null);
        routes.brains.put(brain.main.name(), brain);
        return routes;
    }

    static EditorRoutes forSelected(Supplier<Optional<EditableBrain>> selected) {
        return new EditorRoutes(false, selected);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Assets assets() {
        return new Assets(
                standsAlone ? "editor/alone.js" : "editor/beside.js",
                standsAlone,
                List.of("editor/lib/codemirror/lib/codemirror.css", "editor/editor.css"),
                List.of("editor/lib/codemirror/lib/codemirror.js", "editor/lib/codemirror/mode/yaml/yaml.js"),
                Map.of("yaml", "editor/lib/yaml/browser/dist/index.js"),
                List.of("editor/lib/codemirror/LICENSE", "editor/lib/yaml/LICENSE"));
    }

    @Override
    public String read(String path) throws IOException {
        try (InputStream in = EditorRoutes.class.getResourceAsStream("page" + path.substring(NAME.length()))) {
            if (in == null) {
                throw new IOException("the editor's page lacks " + path + "; build wits-editor again with Maven");
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Override
    public int largestRequest() {
        return 16 * DiskFile.MOST_BYTES;
    }

    @Override
    public void betweenTicks() {
        game.answer();
    }

    @Override
    public Reply answer(String route, byte[] body) throws InterruptedException {
        try {
            return new Reply(200, route(route, new Form(body)).toString());
        } catch (Refusal refusal) {
            return refuse(refusal.status, refusal.getMessage());
        } catch (FormatException unusable) {
            return refuse(Refusal.UNUSABLE, unusable.getMessage());
        } catch (RuntimeException fromTheGame) {
            return refuse(Refusal.UNUSABLE, "The game could not offer this brain: " + fromTheGame);
        }
    }

    private static Reply refuse(int status, @Nullable String problem) {
        return new Reply(status, new Json().with("problem", problem).toString());
    }

    private Json route(String route, Form form) throws InterruptedException {
        return switch (route) {
            case "find" -> find(null);
            case "copy" -> find(form.one("to"));
            case "open" -> open(brain(form));
            case "read" -> changes(brain(form), form.byFile("version"));
            case "check" -> check(brain(form), form.byFile("text"));
            case "save" -> save(brain(form), form.byFile("version"), form.byFile("text"));
            default -> throw new Refusal(Refusal.UNKNOWN, "There is nothing here.");
        };
    }

    private BrainOnDisk brain(Form form) {
        BrainOnDisk brain = brains.get(form.one("brain"));
        if (brain == null) {
            throw new Refusal(Refusal.FORBIDDEN, "The editor was not given that brain.");
        }
        return brain;
    }

    private Json find(@Nullable String agreedCopy) throws InterruptedException {
        Supplier<Optional<EditableBrain>> question = selected;
        if (question == null) {
            return new Json().with("brain", brains.keySet().iterator().next());
        }
        return game.call(() -> question.get()
                .map(brain -> offer(brain, agreedCopy))
                .orElseGet(() -> new Json().with("absence", "Select an agent whose brain comes from a file.")));
    }

    /** A built-in brain is copied only to the very place that the page has shown, and that the game chose. */
    private Json offer(EditableBrain brain, @Nullable String agreedCopy) {
        DiskFile file = new DiskFile(brain.file);
        EditableBrain.BuiltIn builtIn = brain.builtIn;
        if (builtIn != null) {
            file = file.orNextFree();
            if (!file.name().equals(agreedCopy)) {
                return new Json().with("copyTo", file.name());
            }
            file.create(builtIn.yaml());
            builtIn.useCopy().accept(file.path);
        }
        if (!brains.containsKey(file.name())) {
            brains.put(file.name(), BrainOnDisk.of(file.path, brain.reader));
        }
        return new Json().with("brain", file.name());
    }

    private static Json open(BrainOnDisk brain) {
        GameNames names = brain.names;
        return new Json()
                .with(
                        "files",
                        brain.open().stream()
                                .map(file -> report(brain, file, file.read()))
                                .toList())
                .with("grammar", GrammarJson.whole())
                .with("names", new Json.Raw(names == null ? "null" : names.toJson()));
    }

    private static Json changes(BrainOnDisk brain, Map<String, String> known) {
        List<Json> changed = new ArrayList<>();
        for (DiskFile file : brain.files()) {
            DiskFile.Content content = file.read();
            if (!content.version().equals(known.get(file.name()))) {
                changed.add(report(brain, file, content));
            }
        }
        return new Json().with("files", changed);
    }

    private static Json report(BrainOnDisk brain, DiskFile file, DiskFile.Content content) {
        return new Json()
                .with("name", file.name())
                .with("label", brain.label(file))
                .with("version", content.version())
                .with("text", content.text());
    }

    private static Json check(BrainOnDisk brain, Map<String, String> drafts) {
        BrainOnDisk.Verdict verdict = brain.check(drafts);
        List<Json> faults = new ArrayList<>();
        verdict.faults().forEach(fault -> faults.add(fault(fault, false)));
        verdict.warnings().forEach(warning -> faults.add(fault(warning, true)));
        return new Json().with("faults", faults).with("included", verdict.included());
    }

    private static Json fault(Problem problem, boolean isWarning) {
        return new Json()
                .with("file", problem.file())
                .with("line", problem.line())
                .with("column", problem.column())
                .with("text", problem.cause() + (problem.cure().isEmpty() ? "" : "; " + problem.cure()))
                .with("isWarning", isWarning);
    }

    private static Json save(BrainOnDisk brain, Map<String, String> versions, Map<String, String> texts) {
        List<BrainOnDisk.Draft> drafts = texts.entrySet().stream()
                .map(text -> new BrainOnDisk.Draft(
                        text.getKey(), Objects.requireNonNull(versions.get(text.getKey())), text.getValue()))
                .toList();
        return new Json().with("versions", brain.save(drafts));
    }
}
