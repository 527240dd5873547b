import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Runs the conformance suite under JUnit. If `tutto` is not on PATH, set TUTTO to its path. */
class AdapterTest {
    @Test
    void conforms() throws Exception {
        String tutto = System.getenv().getOrDefault("TUTTO", "");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // Some runners load the project's classes from outside java.class.path.
        Path classes = Path.of(Adapter.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        ProcessBuilder command = new ProcessBuilder(
            tutto.isEmpty() ? "tutto" : tutto, "conform", "--", java, "-cp", classPath, Adapter.class.getName());
        command.environment().put("PYTHONIOENCODING", "utf-8");
        try {
            Process suite = command.redirectErrorStream(true).start();
            String report = new String(suite.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (suite.waitFor() != 0) fail(report);
        } catch (IOException error) {
            fail("Cannot start tutto: put it on PATH, or set TUTTO to its path.", error);
        }
    }
}
