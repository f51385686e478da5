package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.btcpp.BtKind;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds BehaviorTree.CPP files and Groot2 projects to the document. Each tree becomes a part. */
final class BtcppImporter {
    private static final Set<String> ROLES = Set.of("Action", "Condition", "Control", "Decorator");
    private static final List<String> TOP_LEVEL = List.of("BehaviorTree", "include", "TreeNodesModel");

    private record Tree(Scalar id, Element element, int version) {}

    private final Loader loader;
    private final Supplier<List<Source>> library;
    private final Map<Source, Map<String, Tree>> files = new HashMap<>();
    private final Map<String, Tree> trees = new LinkedHashMap<>();
    private final Map<String, Element> nodeModels = new HashMap<>();
    private final Map<String, Element> subtreeModels = new HashMap<>();
    private final Deque<Tree> untranslated = new ArrayDeque<>();
    private @Nullable Map<String, Source> elsewhere;
    private @Nullable Scalar mainTree;
    private String current = "";
    private int unnamed;

    BtcppImporter(Loader loader, Supplier<List<Source>> library) {
        this.loader = loader;
        this.library = library;
    }

    static String idOf(Element node) {
        return ROLES.contains(node.tag()) ? node.text("ID") : node.tag();
    }

    void read(Source source, String text, boolean main) {
        trees.putAll(treesOf(source, text, 3, main));
    }

    /** Translates the trees, now that every model and every ID is known. */
    void finish() {
        untranslated.addAll(trees.values());
        Scalar main = mainTree;
        if (main != null
                && (trees.containsKey(main.text())
                        || (!Wording.closest(main.text(), trees.keySet()).isPresent() && isTree(main)))) {
            loader.document.brain(main);
        } else if (main != null) {
            loader.document.missingMain(main);
        }
        while (!untranslated.isEmpty()) {
            translate(untranslated.remove());
        }
    }

    /** Each file is parsed once, however often it is reached. */
    private Map<String, Tree> treesOf(Source source, String text, int inherited, boolean main) {
        Map<String, Tree> known = files.get(source);
        if (known != null) {
            return known;
        }
        Element root = XmlParser.parse(source.name(), text, loader.problems, loader.budget);
        if (!root.tag().equals("root")) {
            throw root.place()
                    .fault(
                            "a BehaviorTree.CPP file starts with <root>, not <" + root.tag() + ">",
                            "check that it is the right file");
        }
        int version = BtcppVersion.of(root, inherited, loader.problems);
        if (main) {
            loader.document.heading(root.comment());
            mainTree = root.text("main_tree_to_execute").isEmpty() ? null : root.attribute("main_tree_to_execute");
        }
        Map<String, Tree> found = new LinkedHashMap<>();
        root.children("include")
                .forEach(include ->
                        include(source, include, version).values().forEach(tree -> add(found, tree, version)));
        for (Element child : root.children()) {
            if (child.tag().equals("BehaviorTree")) {
                Scalar id = isBlank(child.text("ID")) ? null : child.attribute("ID");
                Tree tree = new Tree(
                        id != null ? id : new Scalar(child.place(), "BehaviorTree_" + unnamed++), child, version);
                add(found, tree, version);
            } else if (child.tag().equals("TreeNodesModel")) {
                child.children()
                        .forEach(model -> (ROLES.contains(model.tag()) ? nodeModels : subtreeModels)
                                .put(model.text("ID"), model));
            } else if (!child.tag().equals("include")) {
                stray(child);
            }
        }
        if (main && found.isEmpty() && root.children().stream().noneMatch(child -> TOP_LEVEL.contains(child.tag()))) {
            loader.problems.error(root.place(), "<root> holds no tree", "put the nodes in <BehaviorTree ID=\"Main\">");
        }
        files.put(source, found);
        return found;
    }

    /** Of two trees with one ID, version 3 keeps the earlier and version 4 the later. */
    private void add(Map<String, Tree> found, Tree tree, int version) {
        Tree earlier = found.putIfAbsent(tree.id().text(), tree);
        if (earlier == null || earlier.id().place().equals(tree.id().place())) {
            return;
        }
        if (version == 4) {
            found.put(tree.id().text(), tree);
        } else if (earlier.id().place().file().equals(tree.id().place().file())) {
            loader.problems.warn(
                    tree.id().place(),
                    "version 3 ignores this tree, as the one on line "
                            + earlier.id().place().line() + " has its ID",
                    "rename or remove one");
        }
    }

    private void stray(Element element) {
        String cause = "<" + element.tag() + "> means nothing directly inside <root>";
        String cure = Wording.choose(element.tag(), TOP_LEVEL);
        if (Wording.closest(element.tag(), List.of("BehaviorTree", "include")).isPresent()) {
            loader.problems.error(element.place(), cause, cure);
        } else {
            loader.problems.warn(element.place(), cause, cure);
        }
    }

    private Map<String, Tree> include(Source from, Element include, int version) {
        Scalar path = include.attribute("path");
        if (path == null || isBlank(path.text())) {
            loader.problems.error(include.place(), "<include> needs a path", "write <include path=\"file.xml\"/>");
            return Map.of();
        }
        String rosPackage = include.text("ros_pkg");
        Source source = rosPackage.isEmpty() || path.text().startsWith("/")
                ? from.sibling(path.text())
                : loader.asset(from, rosPackage + "/" + path.text(), path.place());
        Map<String, Tree> found =
                source == null ? null : loader.include(source, path, text -> treesOf(source, text, version, false));
        return found == null ? Map.of() : found;
    }

    private void translate(Tree tree) {
        current = tree.id().text();
        List<Element> tops = tree.element().children();
        Value body = new Scalar(tree.id().place(), Document.BROKEN);
        if (tops.size() == 1) {
            body = node(tops.get(0), tree.version());
        } else {
            loader.problems.error(
                    tree.element().place(),
                    "the tree " + Wording.quote(tree.id().text()) + " needs exactly one top node, and has "
                            + tops.size(),
                    tops.isEmpty() ? "add one" : "put them in a <Sequence>");
        }
        Field part = new Field(tree.id(), Shapes.dialect("btcpp" + tree.version(), body));
        loader.document.section(Section.PARTS).putIfAbsent(part.name(), part);
        loader.document.comment(part, tree.element().comment());
    }

    private Value node(Element element, int version) {
        String id = idOf(element);
        Map<String, Field> attributes = new LinkedHashMap<>(element.attributes());
        attributes.keySet().removeAll(Set.of("_uid", "_fullpath"));
        List<Value> children = new ArrayList<>();
        for (Element child : element.children()) {
            if (child.tag().equals("remap") && version == 3) {
                String port = child.text("internal");
                attributes.put(port, Field.of(port, new Scalar(child.place(), child.text("external"))));
            } else {
                children.add(node(child, version));
            }
        }
        BtKind kind = BtKind.named(id, version);
        if (kind == null && version == 3 && namesOtherTree(element)) {
            // Version 3 lets a tree's ID stand as a tag.
            attributes.put("ID", Field.of("ID", new Scalar(element.place(), id)));
            id = "SubTree";
            kind = BtKind.SUBTREE;
        }
        if (kind != null && kind.isSubtree()) {
            completeSubtree(element, attributes, version);
        } else {
            Field stray = attributes.remove("ID");
            if (stray != null && !ROLES.contains(element.tag())) {
                loader.problems.warn(
                        stray.place(), "'ID' is ignored here", "remove it; a port of that name is written ID_");
            }
            id = checkRole(element, id, kind);
        }
        Scalar given = ROLES.contains(element.tag()) ? element.attribute("ID") : null;
        Scalar name = new Scalar(given == null ? element.place() : given.place(), id);
        Value node = Shapes.node(name, List.copyOf(attributes.values()), children);
        loader.document.comment(node, element.comment());
        return node;
    }

    /** A leaf often shares the name of the tree that holds it, and a registered node comes before a tree. */
    private boolean namesOtherTree(Element element) {
        Tree tree = trees.get(element.tag());
        return tree != null && !tree.id().text().equals(current) && !nodeModels.containsKey(element.tag());
    }

    /** Records that the file itself says the game supplies a node. Returns the ID to go on with. */
    private String checkRole(Element element, String id, @Nullable BtKind kind) {
        String tag = element.tag();
        int children = element.children().size();
        if (isBlank(id)) {
            loader.problems.error(element.place(), "<" + tag + "> needs an ID", "add ID=\"...\"");
            return Document.BROKEN;
        }
        if (((tag.equals("Action") || tag.equals("Condition")) && children > 0)
                || (tag.equals("Decorator") && children != 1)
                || (tag.equals("Control") && children == 0)) {
            String wanted = tag.equals("Decorator") ? "exactly one child" : children == 0 ? "children" : "no children";
            loader.problems.error(
                    element.place(), "<" + tag + "> takes " + wanted + ", and has " + children, "check the nesting");
            return Document.BROKEN;
        }
        Element model = nodeModels.get(id);
        boolean ownPorts = model != null
                && model.children().stream()
                        .map(port -> port.text("name"))
                        .anyMatch(port ->
                                !port.isEmpty() && kind != null && !kind.ports().contains(port));
        if (kind == null ? model != null || ROLES.contains(tag) : ownPorts) {
            need(new Scalar(element.place(), id), (model != null ? model.tag() : tag).toLowerCase(Locale.ROOT));
        }
        return id;
    }

    private void need(Scalar name, String role) {
        loader.document
                .section(Section.NEEDS)
                .putIfAbsent(name.text(), new Field(name, new Scalar(name.place(), role)));
    }

    /** Fills a subtree's unmapped ports from its model. */
    private void completeSubtree(Element element, Map<String, Field> attributes, int version) {
        Scalar id = attributes.get("ID") == null
                ? null
                : (Scalar) attributes.get("ID").value();
        if (id == null) {
            return;
        }
        Element model = subtreeModels.get(id.text());
        if (!isTree(id) && (model != null || nodeModels.containsKey(id.text()))) {
            need(id, "subtree");
        }
        if (model == null || version == 3 || element.text("_autoremap").matches("(?i)true|1")) {
            return;
        }
        for (Element port : model.children()) {
            loader.budget.take(element.place());
            String name = port.text("name");
            if (!port.tag().endsWith("_port")
                    || name.isEmpty()
                    || name.startsWith("_")
                    || attributes.containsKey(name)) {
                continue;
            }
            if (port.text("default").isEmpty()) {
                loader.problems.error(
                        element.place(),
                        "the model of " + Wording.quote(id.text()) + " makes the port " + Wording.quote(name)
                                + " mandatory",
                        "map it here, or give it a default in the <TreeNodesModel>");
            } else {
                attributes.put(name, Field.of(name, new Scalar(element.place(), port.text("default"))));
            }
        }
    }

    /** Tells whether an ID is a tree's, first taking it from the library if it is there and nowhere else. */
    private boolean isTree(Scalar id) {
        if (trees.containsKey(id.text())
                || loader.document.section(Section.PARTS).containsKey(id.text())) {
            return true;
        }
        Source source = elsewhere().get(id.text());
        Map<String, Tree> found =
                source == null ? null : loader.include(source, id, text -> treesOf(source, text, 3, false));
        if (found == null) {
            return false;
        }
        loader.problems.warn(
                id.place(),
                "the tree " + Wording.quote(id.text()) + " was taken from " + source
                        + ", which this file does not include",
                "add an <include>");
        for (Tree other : found.values()) {
            if (trees.putIfAbsent(other.id().text(), other) == null) {
                untranslated.add(other);
            }
        }
        return true;
    }

    private Map<String, Source> elsewhere() {
        if (elsewhere == null) {
            Map<String, Source> index = new HashMap<>();
            for (Source source : library.get()) {
                try {
                    XmlParser.parse(source.name(), BrainText.read(source), new Problems(), new Budget())
                            .children("BehaviorTree")
                            .forEach(tree -> index.putIfAbsent(tree.text("ID"), source));
                } catch (FormatException unrelated) {
                    // A neighbour that is no tree file cannot hold the missing tree, and is not this file's fault.
                }
            }
            elsewhere = index;
        }
        return elsewhere;
    }
}
