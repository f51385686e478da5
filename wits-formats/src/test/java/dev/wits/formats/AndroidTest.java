package dev.wits.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.formats.mesh.MeshReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the signature check cannot see. Files are read in a JVM that lacks what Android lacks. */
class AndroidTest {
    private static final String TMX = "<map width='2' height='1' tilewidth='8' tileheight='8'>\n%s</map>";
    private static final String WALLS = "<layer name='walls'><data encoding='csv'>1,0</data></layer>";

    /** Like Android's AssetManager, it has no paths and resolves no "..". */
    private static final class Assets {
        final Map<String, String> files = new HashMap<>();

        InputStream open(String name) throws IOException {
            if (!files.containsKey(name)) {
                throw new FileNotFoundException(name);
            }
            return new ByteArrayInputStream(files.get(name).getBytes(ISO_8859_1));
        }

        void print(String name, String text, Function<Source, Object> reader) {
            files.put(name, text);
            try {
                System.out.println(reader.apply(Source.of(name, this::open)));
            } catch (FormatException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }

    private static final class Guard {
        int barks;
    }

    /** Prints a line for each file. */
    public static void main(String[] arguments) {
        Assets assets = new Assets();
        Vocabulary<Guard> vocabulary = Vocabulary.of(Guard.class).effect("bark", guard -> guard.barks++);
        assets.files.put("brains/guard.yaml", "wits: 1\nbrain: {sequence: [bark, bark]}");
        assets.files.put(
                "maps/castle.tmx",
                TMX.formatted(
                        "<tileset firstgid='1' source='../tiles/stone.tsx'/>" + WALLS.replace("walls", "ground")));
        assets.files.put(
                "tiles/stone.tsx",
                "<tileset tilewidth='8' tileheight='8'><tile id='0'><properties>"
                        + "<property name='solid' value='true'/></properties></tile></tileset>");

        Brain<Guard> brain = new BrainReader<>(vocabulary).read(Source.of("brains/guard.yaml", assets::open));
        GameMap map = new MapReader().read(Source.of("maps/castle.tmx", assets::open));

        System.out.println(barks(brain) + " " + map.grid().toString().strip());
        Function<Source, Object> brains = source -> barks(new BrainReader<>(vocabulary).read(source));
        assets.files.put("brains/parts/once.tree", "root\n  bark");
        assets.print("brains/dog.tree", "root\n  include subtree:\"brains/parts/once.tree\"", brains);
        assets.files.put(
                "shared/once.xml", "<root BTCPP_format='4'><BehaviorTree ID='Once'><bark/></BehaviorTree></root>");
        assets.print(
                "brains/dog.xml",
                "<root BTCPP_format='4' main_tree_to_execute='Dog'><include path='../shared/once.xml'/>"
                        + "<BehaviorTree ID='Dog'><SubTree ID='Once'/></BehaviorTree></root>",
                brains);
        Function<Source, Object> maps =
                source -> new MapReader().read(source).grid().toString().strip();
        assets.print("a.txt", "#.", maps);
        assets.print(
                "a.tmj",
                "{\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"layers\":"
                        + "[{\"type\":\"tilelayer\",\"name\":\"walls\",\"width\":2,\"height\":1,\"data\":[1,0]}]}",
                maps);
        assets.print("old.tmx", "<!-- <!ENTITY --><!DOCTYPE map SYSTEM 'map.dtd'>" + TMX.formatted(WALLS), maps);
        assets.print(
                "a.mesh",
                "mesh\n2\n3 1\n0 0 2 0 -1\n1 0 2 0 -1\n0 1 2 0 -1\n3 0 1 2 -1 -1 -1",
                source -> MeshReader.read(source).polygonCount());
        assets.print(
                "entity.tmx",
                "<?a ' ?><!DOCTYPE map SYSTEM '<!--' [<!-- -> ' -->\n<!ENTITY a 'b'>]>" + TMX.formatted(WALLS),
                maps);
        assets.print(
                "zstd.tmx", TMX.formatted(WALLS.replace("'csv'>1,0", "'base64' compression='zstd'>KLUv/Q==")), maps);
        assets.print("a.png", "\u0089PNG\r\n", maps);
    }

    private static int barks(Brain<Guard> brain) {
        Guard guard = new Guard();
        brain.spawn(guard, 1).tick(1);
        return guard.barks;
    }

    @Test
    void filesLoadFromStreamsWithoutTheDesktopOrZstd() throws IOException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("zstd-jni"))
                .collect(Collectors.joining(File.pathSeparator));
        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--limit-modules=java.base,java.xml",
                        "-Djavax.xml.parsers.SAXParserFactory=" + PlainSaxFactory.class.getName(),
                        "-cp",
                        classPath,
                        getClass().getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly(
                        "2 #.",
                        "1",
                        "1",
                        "#.",
                        "#.",
                        "#.",
                        "1",
                        "entity.tmx:2: the file declares an XML entity, which Tiled never does; remove the DOCTYPE",
                        "zstd.tmx:2: zstd data needs the zstd-jni library, which does not load here;"
                                + " choose zlib in the map's properties in Tiled",
                        "a.png: a PNG mask needs javax.imageio, which Android and a JVM without java.desktop lack;"
                                + " ship the map as text, or from Tiled or LDtk");
    }

    /** Android's regular expressions are ICU's, which refuses a bare brace that the JDK takes as itself. */
    @Test
    void noPatternHasABareBrace() throws IOException {
        Pattern call = Pattern.compile(
                "\\.(?:compile|matches|replaceAll|replaceFirst|split)\\(\\s*\"((?:[^\"\\\\]|\\\\.)*+)\"");
        List<String> patterns = new ArrayList<>();
        for (String library : List.of("core", "nav", "motion", "tactics", "formats")) {
            try (Stream<Path> files = Files.walk(Path.of("../wits-" + library, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    for (Matcher found = call.matcher(Files.readString(file)); found.find(); ) {
                        patterns.add(found.group(1).replace("\\\\", "\\"));
                    }
                }
            }
        }
        assertThat(patterns)
                .hasSizeGreaterThan(50)
                .allSatisfy(pattern -> assertThat(pattern.replaceAll("\\\\[pPx]\\{\\w+}|\\\\.", "a")
                                .replaceAll("\\[[^]]*]|\\{\\d+,?\\d*}", "a"))
                        .as(pattern)
                        .doesNotContain("{", "}"));
    }
}
