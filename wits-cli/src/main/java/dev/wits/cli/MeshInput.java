package dev.wits.cli;

import dev.wits.formats.Source;
import dev.wits.formats.mesh.MeshReader;
import dev.wits.nav.mesh.NavMesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Tells a mesh from a map, for the commands that take both. */
final class MeshInput {
    private static final int SNIFFED = 64;

    private MeshInput() {}

    /** Whether a file is a 3D level, which has to be baked. */
    static boolean isLevel(Path file) {
        return endsIn(file, ".obj");
    }

    /** Whether a file is a mesh, or a level that was taken for one. A pipe can be read only once, so its name decides. */
    static boolean isMesh(Path file) {
        if (endsIn(file, ".mesh") || endsIn(file, ".navmesh") || isLevel(file)) {
            return true;
        }
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return MeshReader.recognizes(stream.readNBytes(SNIFFED));
        } catch (IOException leftToTheMapReader) {
            return false;
        }
    }

    /** Reads a mesh, once it has refused any flag but {@code --json}, {@code --png} and those named. */
    static NavMesh read(Path file, CommandSpec command, String... flags) {
        if (isLevel(file) && Files.exists(file)) {
            throw new BadInput(file + " is a level, not yet a mesh; make one first, with: wits bake " + file
                    + " --to level.navmesh");
        }
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            String flag = given.longestName();
            if (!List.of("--json", "--png").contains(flag) && !List.of(flags).contains(flag)) {
                throw new BadInput(flag + " is for maps of cells, and " + file + " is a mesh"
                        + (flag.equals("--radius") ? ", which has its radius baked in" : "") + "; leave it out");
            }
        }
        return MeshReader.read(Source.file(file));
    }

    private static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
