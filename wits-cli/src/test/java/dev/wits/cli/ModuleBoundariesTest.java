package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExportsTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ModuleTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * No module's main code names a package that another's descriptor hides from it. The compiler holds only the libraries to
 * that: the arcade, the command, the benchmarks and the examples are built on the class path.
 */
class ModuleBoundariesTest {
    private static final Path MAIN = Path.of("src", "main", "java");

    /** Random bits, the spelling of numbers and messages, and the frame of a save: a game has its own, so Wits promises none. */
    private static final String PLUMBING = "dev.wits.(core.portable|formats.wording)";

    @Test
    void everyModuleUsesOnlyWhatTheOthersExport() throws IOException {
        Map<String, Sources> modules = modules(Path.of(System.getProperty("wits.root", "..")));
        assertThat(modules)
                .containsKeys("wits-arcade", "wits-bench", "wits-cli", "wits-inspector", "lessons", "libgdx");
        assertThat(modules.get("wits-formats").hidden()).contains("dev.wits.formats.internal");
        assertThat(trespasses(modules))
                .allMatch(found -> found.matches("wits-(arcade|bench|cli|spark): .* uses " + PLUMBING));
    }

    @Test
    void everyWayOfNamingAHiddenPackageIsFound(@TempDir Path root) throws IOException {
        write(root, "lib", "module-info", "module lib { exports a.api; exports a.friends to game; }");
        write(root, "lib", "Api", "package a.api; import a.inner.Inner; class Api {}");
        write(root, "lib", "Inner", "package a.inner; class Inner {}");
        write(root, "lib", "Friend", "package a.friends; class Friend {}");
        write(root, "game", "Fair", "package g; import a.api.Api; /* a.inner.Inner */ class Fair {}");
        write(root, "game", "Imports", "package g; import a.inner.*;");
        write(root, "game", "Static", "package g; import static a.inner.Inner.LIMIT;");
        write(root, "game", "Spelt", "package g; class Spelt { int limit = a\n.inner.Inner.LIMIT; }");
        write(root, "game", "Joins", "package a.inner; class Joins {}");
        write(root, "game", "Qualified", "package g; import a.friends.Friend;");
        assertThat(trespasses(modules(root)))
                .containsExactly(
                        "game: Imports.java uses a.inner",
                        "game: Joins.java uses a.inner",
                        "game: Qualified.java uses a.friends",
                        "game: Spelt.java uses a.inner",
                        "game: Static.java uses a.inner");
    }

    private static void write(Path root, String module, String name, String code) throws IOException {
        Path folder = Files.createDirectories(root.resolve(module).resolve(MAIN));
        Files.writeString(folder.resolve(name + ".java"), code);
    }

    private static Set<String> trespasses(Map<String, Sources> modules) {
        Set<String> found = new TreeSet<>();
        modules.forEach((name, user) -> modules.values().stream()
                .filter(owner -> owner != user && !user.hasDescriptor)
                .flatMap(owner -> owner.hidden().stream())
                .forEach(hidden -> user.filesByDottedName
                        .getOrDefault(hidden, List.of())
                        .forEach(file -> found.add(name + ": " + file + " uses " + hidden))));
        return found;
    }

    private static Map<String, Sources> modules(Path root) throws IOException {
        Map<String, Sources> modules = new HashMap<>();
        try (Stream<Path> folders = Files.walk(root, 2)) {
            for (Path folder : folders.filter(each -> Files.isDirectory(each.resolve(MAIN)))
                    .toList()) {
                modules.put(folder.getFileName().toString(), parse(folder.resolve(MAIN)));
            }
        }
        return modules;
    }

    private static Sources parse(Path sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (Stream<Path> all = Files.walk(sources);
                StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            List<Path> java =
                    all.filter(file -> file.toString().endsWith(".java")).toList();
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(java));
            Sources module = new Sources();
            for (CompilationUnitTree unit : task.parse()) {
                module.scan(
                        unit,
                        Path.of(unit.getSourceFile().toUri()).getFileName().toString());
            }
            return module;
        }
    }

    /** What one module's sources declare and name. */
    private static final class Sources extends TreeScanner<Void, String> {
        private final Map<String, List<String>> filesByDottedName = new HashMap<>();
        private final Set<String> packages = new HashSet<>();
        private final Set<String> exported = new HashSet<>();
        private boolean hasDescriptor;

        /** A module with no descriptor hides nothing. */
        List<String> hidden() {
            return packages.stream()
                    .filter(name -> hasDescriptor && !exported.contains(name))
                    .toList();
        }

        @Override
        public Void visitCompilationUnit(CompilationUnitTree unit, String file) {
            if (unit.getPackageName() != null) {
                packages.add(unit.getPackageName().toString());
            }
            return super.visitCompilationUnit(unit, file);
        }

        @Override
        public Void visitModule(ModuleTree descriptor, String file) {
            hasDescriptor = true;
            return super.visitModule(descriptor, file);
        }

        @Override
        public Void visitExports(ExportsTree export, String file) {
            if (export.getModuleNames() == null) {
                exported.add(export.getPackageName().toString());
            }
            return null;
        }

        @Override
        public Void visitMemberSelect(MemberSelectTree name, String file) {
            filesByDottedName
                    .computeIfAbsent(name.toString(), unused -> new ArrayList<>())
                    .add(file);
            return super.visitMemberSelect(name, file);
        }
    }
}
