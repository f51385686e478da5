package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrainFilesTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("wits.root", ".."), "examples", "brains");
    private static final String GUARD = EXAMPLES.resolve("guard.yaml").toString();

    @TempDir
    Path folder;

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static String hashes(String brain, String trait) {
        Object[] words = {"sim", "ai-man", "--json", "--ticks", "2500", "--games", "2", "--brain", brain, "--set", trait
        };
        return Run.wits(words)
                .succeeds()
                .json()
                .get("games")
                .findValuesAsString("hash")
                .toString();
    }

    @Test
    void aiMansSixFilesPlayAsItsJavaBrainsDo() {
        assertThat(Catalog.game("ai-man").brains().keySet()).hasSize(6).allSatisfy(name -> {
            String file = EXAMPLES.resolve("ai-man/" + name + ".yaml").toString();
            assertThat(hashes(file, "courage=1")).isEqualTo(hashes(name, "courage=1"));
            Run.wits("check", file, "--game", "ai-man").succeeds();
        });
    }

    @Test
    void anEditedFilePlaysDifferentlyAndItsFaultsAreOneMessage() throws IOException {
        String tree = Files.readString(EXAMPLES.resolve("ai-man/tree.yaml"));
        assertThat(hashes(write("a.yaml", tree.replace("every: 10", "every: 1")), "courage=0"))
                .isNotEqualTo(hashes("tree", "courage=0"));
        Run.wits("sim", "ai-man", "--brain", write("b.yaml", tree.replace("do: evade", "do: evaed")))
                .isRefused("did you mean 'evade'?");
        Run.wits("sim", "ai-man", "--brain", write("c.yaml", "wits: 1\nbrain: {wait: 0 - range}"))
                .isRefused("c.yaml:2:15: '0 - range' came to -9");
        Run.wits("sim", "ai-man", "--brain", "missing.yaml").isRefused("no such file");
    }

    @Test
    void checkListsWhatTheGameMustSupply() {
        var json = Run.wits("check", GUARD, "--json").succeeds().json();
        assertThat(json.get("nodes").asInt()).isEqualTo(18);
        assertThat(json.get("leaves").toString()).isEqualTo("[\"chase\",\"flee\",\"hurt\",\"swing\",\"walk\"]");
        assertThat(Run.wits("check", GUARD).succeeds().out()).contains("18 nodes", "values        distance");
        Run.wits("check", GUARD, "--tree", "fihgt").isRefused("did you mean 'fight'?");
    }

    @Test
    void tryTakesScriptsValuesAndEvents() throws IOException {
        var ticks = Run.wits(
                        "try",
                        GUARD,
                        "--json",
                        "--ticks",
                        "2",
                        "--leaf",
                        "hurt=FS",
                        "--leaf",
                        "chase=r",
                        "--set",
                        "distance=5")
                .succeeds()
                .json()
                .get("ticks");
        assertThat(ticks.toString().replace("\"", ""))
                .isEqualTo(
                        "[{status:RUNNING,updated:[hurt,chase],halted:[]},{status:SUCCESS,updated:[hurt,flee],halted:[chase]}]");
        assertThat(Run.wits("try", GUARD, "--leaf", "hurt=F", "--set", "distance=5", "--set", "range=2")
                        .succeeds()
                        .out())
                .contains("walk")
                .doesNotContain("chase");
        String waiting = write("a.yaml", "wits: 1\nbrain: [waitFor: bell, eat]");
        assertThat(Run.wits("try", waiting, "--ticks", "3", "--send", "bell=3")
                        .succeeds()
                        .out()
                        .lines())
                .last()
                .asString()
                .contains("SUCCESS", "eat");
        Run.wits("try", GUARD, "--leaf", "hrut=F").isRefused("did you mean 'hurt'?");
        Run.wits("try", GUARD, "--leaf", "hurt=X").isRefused("S, F and R");
        Run.wits("try", GUARD, "--leaf", "hurt=R").isRefused("cannot have an R");
        Run.wits("try", GUARD, "--dt", "NaN").isRefused("--dt");
        Run.wits("try", GUARD, "--set", "rnage=2").isRefused("did you mean 'range'?");
        Run.wits("try", waiting, "--send", "bel=2").isRefused("did you mean 'bell'?");
    }

    @Test
    void severalTreesAreAllCheckedButOneMustBeChosenToRun() throws IOException {
        String file = write(
                "a.xml",
                "<root><BehaviorTree ID='One'><A/></BehaviorTree><BehaviorTree ID='Two'><B/></BehaviorTree></root>");
        assertThat(Run.wits("check", file, "--json").succeeds().json().get("leaves"))
                .hasSize(2);
        assertThat(Run.wits("draw", file).succeeds().out()).contains("One", "Two");
        Run.wits("try", file).isRefused("choose from One, Two");
        assertThat(Run.wits("try", file, "--tree", "Two").succeeds().out())
                .contains("B")
                .doesNotContain("A");
    }

    @Test
    void aFileMayUseATreeThatOnlyItsProjectIncludes() throws IOException {
        String part =
                write("p/a/part.xml", "<root><BehaviorTree ID='Part'><SubTree ID='Other'/></BehaviorTree></root>");
        write("p/b/other.xml", "<root><BehaviorTree ID='Other'><Leaf/></BehaviorTree></root>");
        Run.wits("check", part).isRefused("no tree with the ID 'Other'");
        write("p/all.btproj", "<root><include path='a/part.xml'/><include path='b/other.xml'/></root>");
        assertThat(Run.wits("check", part).succeeds().out()).contains("Leaf");
    }

    @Test
    void drawTakesAFileOrAGame() {
        assertThat(Run.wits("draw", GUARD, "--format", "dot").succeeds().out()).contains("digraph", "strike");
        assertThat(Run.wits("draw", "ai-man", "--brain", "hfsm").succeeds().out())
                .contains("flowchart", "hunt");
        Run.wits("draw", "ai-mna").isRefused("did you mean 'ai-man'?");
    }

    @Test
    void convertKeepsCommentsAndNeverOverwritesItsSource() throws IOException {
        String included = write("assets/ai/b.txt", "x.B  # the second");
        String source = write("a.tree", "sequence\n  x.A\n  include subtree:\"ai/b.txt\"");
        String assets = folder.resolve("assets").toString();
        Path out = folder.resolve("a.yaml");
        Run.wits("convert", source, "--to", out.toString()).isRefused("--assets");
        assertThat(out).doesNotExist();
        Run.wits("convert", source, "--assets", assets, "--to", included).isRefused("overwrite");
        Run.wits("convert", source, "--assets", assets, "--to", out.toString()).succeeds();
        assertThat(out).content().contains("# the second");
        assertThat(Run.wits("try", out.toString()).succeeds().out()).contains("x.A, x.B");
    }
}
