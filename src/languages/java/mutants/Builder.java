package puri;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a source with many edits. It blanks those that the compiler blames and tries again, in a
 * JVM that is warm by then. The file `refused` gets their numbers.
 */
public final class Builder {
    private static final String OPENING = "//puri-variant ";
    private static final String CLOSING = "//puri-end";
    private static final int MOST_BUILDS = 6;
    private static final List<String> OPTIONS = List.of("-d", ".", "-proc:none", "-g:none", "-nowarn",
            "-Xmaxerrs", "100000", "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW");

    /** For each line, the variant that it belongs to, or 0. */
    private static int[] ownersOf(String[] lines) {
        int[] owners = new int[lines.length];
        int owner = 0;
        for (int i = 0; i < lines.length; i++) {
            if (lines[i].startsWith(OPENING)) owner = Integer.parseInt(lines[i].substring(OPENING.length()));
            if (lines[i].startsWith(CLOSING)) owner = 0;
            owners[i] = owner;
        }
        return owners;
    }

    private static JavaFileObject fileOf(String name, String text) {
        return new SimpleJavaFileObject(URI.create("string:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoringErrors) {
                return text;
            }
        };
    }

    public static void main(String[] words) throws IOException {
        String[] lines = Files.readString(Path.of(words[0])).split("\r\n|\r|\n", -1);
        int[] owners = ownersOf(lines);
        Set<Integer> refused = new TreeSet<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        for (int builds = 0; builds < MOST_BUILDS; builds++) {
            DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
            List<JavaFileObject> files = List.of(fileOf(words[0], String.join("\n", lines)));
            if (compiler.getTask(null, null, errors, OPTIONS, null, files).call()) {
                Files.writeString(Path.of("refused"), Arrays.toString(refused.toArray()).replaceAll("\\D", " "));
                return;
            }
            int known = refused.size();
            for (Diagnostic<?> error : errors.getDiagnostics()) {
                int line = (int) error.getLineNumber() - 1;
                if (error.getKind() == Diagnostic.Kind.ERROR && line >= 0 && owners[line] != 0) refused.add(owners[line]);
            }
            if (refused.size() == known) break;
            for (int i = 0; i < lines.length; i++) {
                if (refused.contains(owners[i])) lines[i] = "";
            }
        }
        // In the words of javac, so that puri blames the source and not the machine.
        System.err.println(words[0] + ":1: error: the edits do not compile together");
        System.exit(1);
    }
}
