package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The API package holds only the API, and the packages behind it depend on each other one way. */
class PackageLayoutTest {
    private static final Path SOURCES = Path.of(System.getProperty("wits.root"), "wits-nav/src/main/java");
    private static final Path API = SOURCES.resolve("dev/wits/nav");

    /** Each internal package, and those that it may use. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("portable", Set.of()),
            Map.entry("cells", Set.of()),
            Map.entry("fields", Set.of("cells", "query", "portable")),
            Map.entry("sight", Set.of("cells", "portable")),
            Map.entry("query", Set.of("cells")),
            Map.entry("terrain", Set.of("cells", "query")),
            Map.entry("finish", Set.of("cells", "query", "portable")),
            Map.entry("search", Set.of("cells", "query", "terrain", "fields", "finish")),
            Map.entry("space", Set.of("cells", "query", "search", "portable")),
            Map.entry("hex", Set.of("cells", "query", "space", "sight", "portable")),
            Map.entry("mesh", Set.of("portable")),
            Map.entry("meshsearch", Set.of("mesh", "query")),
            Map.entry("meshspace", Set.of("mesh", "query", "meshsearch", "portable")));

    /** The exported types that are plain values or callbacks. The others are facades, which only {@link #SPACES} may call. */
    private static final Set<String> VALUES = Set.of(
            "CellTest", "Corners", "CostOverlay", "GridSpace.CellVisitor", "Movement", "Route.Reason", "Route.Status");

    /** The packages that answer a space's questions, and so deal in doors, links and routers. */
    private static final Set<String> SPACES = Set.of("space", "hex", "mesh", "meshsearch", "meshspace");

    @Test
    void theApiPackageHoldsOnlyPublicTypes() throws Exception {
        assertThat(apiTypes("", "hex")).contains(Grid.class).allMatch(type -> Modifier.isPublic(type.getModifiers()));
    }

    @Test
    void noInternalTypeAppearsInAnExportedSignature() throws Exception {
        List<String> signatures = new ArrayList<>();
        for (Class<?> type : apiTypes("", "hex", "mesh")) {
            if (Modifier.isPublic(type.getModifiers())) {
                addSignatures(type, signatures);
            }
        }
        assertThat(signatures)
                .anyMatch(signature -> signature.contains("CellVisitor.visit"))
                .noneMatch(signature -> signature.contains(".internal."));
    }

    @Test
    void noInternalPackageIsExportedToGames() throws IOException {
        assertThat(matches("(?:exports|opens) ([\\w.]+);", SOURCES.resolve("module-info.java")))
                .contains("dev.wits.nav")
                .noneMatch(name -> name.contains(".internal"));
    }

    @Test
    void internalPackagesSayTheirJobAndImportOneWay() throws IOException {
        List<Path> folders = list(API.resolve("internal"));
        assertThat(folders).map(PackageLayoutTest::name).hasSameElementsAs(MAY_USE.keySet());
        for (Path folder : folders) {
            assertThat(folder.resolve("package-info.java"))
                    .content()
                    .startsWith("/**")
                    .contains("@NullMarked");
            for (Path file : list(folder)) {
                assertThat(matches("dev\\.wits\\.nav\\.internal\\.(\\w+)", file))
                        .as("the packages that %s uses", name(file))
                        .allMatch(used -> used.equals(name(folder))
                                || MAY_USE.get(name(folder)).contains(used));
                assertThat(matches("dev\\.wits\\.nav\\.([A-Z][\\w.]*)", file))
                        .as("the exported types that %s uses", name(file))
                        .allMatch(used -> VALUES.contains(used) || SPACES.contains(name(folder)));
            }
        }
    }

    private static void addSignatures(Class<?> type, List<String> signatures) {
        signatures.add(type.toGenericString() + " extends " + type.getGenericSuperclass() + " implements "
                + Arrays.toString(type.getGenericInterfaces()));
        for (Field field : type.getDeclaredFields()) {
            addIfVisible(field.getModifiers(), field.toGenericString(), signatures);
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            addIfVisible(constructor.getModifiers(), constructor.toGenericString(), signatures);
        }
        for (Method method : type.getDeclaredMethods()) {
            addIfVisible(method.getModifiers(), method.toGenericString(), signatures);
        }
        for (Class<?> nested : type.getClasses()) {
            if (nested.getEnclosingClass() == type) {
                addSignatures(nested, signatures);
            }
        }
    }

    private static void addIfVisible(int modifiers, String signature, List<String> signatures) {
        if (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers)) {
            signatures.add(signature);
        }
    }

    /** Read from the sources, where a second type in a file shows and a stale class file does not. */
    private static List<Class<?>> apiTypes(String... folders) throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        for (String folder : folders) {
            files.addAll(list(API.resolve(folder)));
        }
        for (Path file : files) {
            if (Files.isRegularFile(file)) {
                for (String name : matches("(?m)^(?:\\w+ )*(?:class|interface|enum|record) (\\w+)", file)) {
                    types.add(Class.forName(matches("package ([\\w.]+);", file).get(0) + "." + name));
                }
            }
        }
        return types;
    }

    private static List<String> matches(String regex, Path file) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static String name(Path path) {
        return path.getFileName().toString();
    }
}
