package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.stripLeading;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.gdx.GdxKind;
import dev.wits.formats.brain.read.GdxLine.Call;
import dev.wits.formats.brain.read.GdxOutline.Task;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds gdx-ai trees to the document. Each subtree, and each included file, becomes a part. */
final class GdxImporter {
    private final Loader loader;
    private final Map<Source, String> partOfFile = new HashMap<>();

    GdxImporter(Loader loader) {
        this.loader = loader;
    }

    /** Reads a file as the brain, or as a part when a name is given. Returns that part's name. */
    String read(Source source, String text, @Nullable String name) {
        String known = partOfFile.get(source);
        if (known != null) {
            return known;
        }
        String part = name == null ? "" : name;
        while (partOfFile.containsValue(part)) {
            part += "+";
        }
        partOfFile.put(source, part);
        new FileReader(source, part).read(text);
        return part;
    }

    private final class FileReader {
        private final Source source;
        private final String part;
        private final Map<String, String> imports = new HashMap<>();
        private final Map<String, GdxOutline> trees = new LinkedHashMap<>();
        private @Nullable GdxOutline tree;

        FileReader(Source source, String part) {
            this.source = source;
            this.part = part;
        }

        void read(String text) {
            StringBuilder comments = new StringBuilder();
            boolean started = false;
            int number = 1;
            for (int offset = 0; offset < text.length(); ) {
                String raw = lineAt(text, number, offset);
                GdxLine line = parse(raw, number);
                offset += raw.length() + 1;
                number += 1 + (int) raw.chars().filter(c -> c == '\n').count();
                comments.append(line.comment().isEmpty() ? "" : line.comment() + "\n");
                if (line.call() != null) {
                    statement(line, line.call(), comments.toString());
                    comments.setLength(0);
                    started = true;
                } else if (!started && isBlank(raw) && part.isEmpty() && comments.length() > 0) {
                    loader.document.heading(comments.toString());
                    comments.setLength(0);
                    started = true;
                }
            }
            if (!trees.containsKey("") && (trees.isEmpty() || !part.isEmpty())) {
                loader.problems.error(
                        Place.startOf(source.name()), "the file has no root tree", "add 'root', with tasks under it");
            }
            trees.forEach(this::define);
        }

        /** A text in quotes may run over several lines. Where that makes no statement, a quote was forgotten. */
        private String lineAt(String text, int number, int offset) {
            int next = text.indexOf('\n', offset);
            int end = next < 0 ? text.length() : next;
            int statementEnd = GdxLine.findBare(text, offset, c -> c == '\n');
            if (statementEnd == end) {
                return text.substring(offset, end);
            }
            String lines = text.substring(offset, statementEnd);
            Cursor cursor = new Cursor(source.name(), lines, number);
            Place start = cursor.place();
            try {
                GdxLine.parse(cursor, loader.budget);
            } catch (FormatException unclosed) {
                return text.substring(offset, end);
            }
            loader.problems.warn(
                    start,
                    "a text in quotes runs from this line to line "
                            + cursor.place().line(),
                    "check the quotes, or write \\n");
            return lines;
        }

        /** A broken line keeps its place in the outline, so that its children cause no further faults. */
        private GdxLine parse(String raw, int number) {
            try {
                return GdxLine.parse(new Cursor(source.name(), raw, number), loader.budget);
            } catch (FormatException broken) {
                if (loader.budget.isSpent()) {
                    throw broken;
                }
                loader.problems.addAll(broken);
                Call unknown = new Call(new Scalar(new Place(source.name(), number, 1), Document.BROKEN), List.of());
                String content = stripLeading(raw);
                if (content.startsWith("subtree") || content.startsWith("root")) {
                    tree = new GdxOutline(unknown.name(), "", loader.problems);
                }
                boolean task = tree != null && !content.matches("(?s)(import|subtree|root)\\b.*");
                return new GdxLine(raw.length() - content.length(), List.of(), task ? unknown : null, "");
            }
        }

        private void statement(GdxLine line, Call call, String comment) {
            String word = call.name().text();
            if (!List.of("import", "subtree", "root").contains(word)) {
                GdxOutline outline =
                        tree != null ? tree : begin(new Scalar(call.name().place(), ""), "");
                outline.add(new Task(line, call, comment, new ArrayList<>()));
                return;
            }
            if (!line.guards().isEmpty()) {
                loader.problems.error(call.name().place(), "only a task can have a guard", "move the guard to a task");
            }
            if (word.equals("import")) {
                call.attributes().forEach(this::addImport);
                return;
            }
            Form form = form(call);
            Value name = word.equals("subtree") ? form.required("name") : null;
            if (name instanceof Scalar given && given.text().isEmpty()) {
                Form.reject(loader.problems, "name", name, "give the subtree a name");
            }
            form.finish();
            String unnamed = word.equals("root") ? "" : call.name().place().toString();
            begin(name instanceof Scalar given ? given : new Scalar(call.name().place(), unnamed), comment);
        }

        private GdxOutline begin(Scalar name, String comment) {
            GdxOutline outline = new GdxOutline(name, comment, loader.problems);
            GdxOutline earlier = trees.putIfAbsent(name.text(), outline);
            if (earlier != null) {
                String what = name.text().isEmpty() ? "the root tree" : "the subtree " + Wording.quote(name.text());
                loader.problems.error(
                        name.place(),
                        what + " already starts on line "
                                + earlier.name().place().line(),
                        "remove or rename one");
            }
            tree = outline;
            return outline;
        }

        private void addImport(Field field) {
            Scalar type = (Scalar) field.value();
            if (!type.quoted() || isBlank(type.text())) {
                loader.problems.error(type.place(), "an import needs a class's name", "write alias:\"package.Class\"");
            } else if (GdxKind.named(field.name()) != null || imports.putIfAbsent(field.name(), type.text()) != null) {
                loader.problems.error(
                        field.place(),
                        "the alias " + Wording.quote(field.name()) + " is already in use",
                        "choose another");
            } else if (GdxKind.named(type.text()) == null) {
                loader.document.section(Section.ALIASES).putIfAbsent(field.name(), field);
            }
        }

        private void define(String name, GdxOutline outline) {
            Task top = outline.top();
            Place place = outline.name().place();
            if (top == null) {
                loader.problems.error(place, "this tree has no task", "indent one under it");
            }
            Value body = Shapes.dialect("gdx", top == null ? new Scalar(place, Document.BROKEN) : node(top));
            if (name.isEmpty() && part.isEmpty()) {
                loader.document.brain(body);
            } else {
                Field field = new Field(new Scalar(place, name.isEmpty() ? part : qualified(name)), body);
                loader.document.section(Section.PARTS).put(field.name(), field);
                loader.document.comment(field, outline.comment());
            }
        }

        private String qualified(String subtree) {
            return part.isEmpty() ? subtree : part + "/" + subtree;
        }

        private Value node(Task task) {
            List<Value> children = new ArrayList<>();
            for (Task child : task.children()) {
                children.add(node(child));
            }
            Value node = call(task.call(), children);
            List<Value> guards = task.line().guards().stream()
                    .map(guard -> call(guard, List.of()))
                    .collect(toList());
            if (!guards.isEmpty()) {
                Place place = guards.get(0).place();
                Value test = guards.size() == 1 ? guards.get(0) : new Items(place, guards);
                node = new Fields(place, List.of(Field.of("if", test), Field.of("do", node)));
            }
            loader.document.comment(node, task.comment());
            return node;
        }

        private Value call(Call call, List<Value> children) {
            String name = resolve(call.name().text());
            if (name.equals("include")) {
                return Shapes.node(include(call), List.of(), children);
            }
            return Shapes.node(new Scalar(call.name().place(), name), call.attributes(), children);
        }

        /** An alias stays as the task's name unless it would mean something else in the merged document. */
        private String resolve(String name) {
            if (name.startsWith("$")) {
                return "$" + qualified(name.substring(1));
            }
            String type = imports.getOrDefault(name, name);
            GdxKind builtIn = GdxKind.named(type);
            if (builtIn != null) {
                return builtIn.word();
            }
            Field alias = loader.document.section(Section.ALIASES).get(name);
            boolean same = alias != null
                    && alias.value() instanceof Scalar other
                    && other.text().equals(type);
            return same && !name.equals("if") && !name.equals("do") ? name : type;
        }

        private Scalar include(Call call) {
            Form form = form(call);
            form.flag("lazy", false);
            Scalar path = (Scalar) form.required("subtree");
            form.finish();
            Source other = path == null ? null : loader.asset(source, path.text(), path.place());
            String name = path == null || other == null
                    ? null
                    : loader.include(other, path, text -> GdxImporter.this.read(other, text, path.text()));
            return new Scalar(call.name().place(), name == null ? Document.BROKEN : "$" + name);
        }

        private Form form(Call call) {
            return new Form(
                    new Fields(call.name().place(), call.attributes()),
                    Wording.quote(call.name().text()),
                    loader.problems);
        }
    }
}
