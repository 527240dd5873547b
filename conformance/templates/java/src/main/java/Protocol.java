// The adapter's line to the suite, and its helpers. Nothing here needs changing.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Protocol {
    // Standard output is for answers alone, so whatever your game prints goes to standard error.
    private static final PrintStream ANSWERS = System.out;
    static { System.setOut(System.err); }

    private static final BufferedReader REQUESTS =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    record Table(Integer player, List<Integer> scores, List<Integer> winners) {
        Table {
            scores = List.copyOf(scores); // a copy, or every step would show the last scores
            winners = winners.stream().sorted().toList();
        }

        /** A step, or a line of a log: what happened, and this table after it. */
        Map<String, ?> after(Map<String, ?> happened) {
            Map<String, Object> all = new LinkedHashMap<>(happened);
            all.put("player", player);
            all.put("scores", scores);
            all.put("winners", winners);
            return all;
        }
    }

    /** The adapter's own faults are Errors, so that they are not taken for your game's refusals. */
    static Error notConnected(String name) {
        return new Error(name + "() is not connected: make it call your code, in Adapter.java");
    }

    /**
     * Where the faces lie: [5, 1, 5] and [5, 5] give [0, 2]. An impossible keep is passed on, for your game to refuse.
     * A face that is there too few times repeats a position, and one that is not there gets the one after the last die.
     */
    static List<Integer> indices(List<Integer> rolled, List<Integer> faces) {
        List<Integer> left = new ArrayList<>(rolled), found = new ArrayList<>();
        for (Integer face : faces) {
            int place = left.contains(face) ? left.indexOf(face) : rolled.indexOf(face);
            if (place >= 0) left.set(place, null);
            found.add(place >= 0 ? place : rolled.size());
        }
        Collections.sort(found);
        return found;
    }

    static Map<String, ?> hello(String name, List<String> levels, Map<String, Integer> players) {
        Map<String, Object> answer = new LinkedHashMap<>(Map.of("protocol", 1, "name", name, "levels", levels));
        if (players != null) answer.put("players", players);
        return answer;
    }

    static void send(Map<String, ?> message) {
        ANSWERS.print(Json.write(message) + "\n");
        ANSWERS.flush();
    }

    static void serve(Function<Json, Map<String, ?>> answer) throws IOException {
        for (String line; (line = REQUESTS.readLine()) != null; ) {
            Map<String, Object> reply = new LinkedHashMap<>();
            reply.put("id", null);
            try {
                Json request = Json.read(line);
                reply.put("id", request.get("id").value());
                reply.putAll(answer.apply(request));
            } catch (Exception | Error error) {
                error.printStackTrace();
                reply.put("error", error.toString());
            }
            send(reply);
        }
    }

    // JSON, so that the adapter needs no library.

    record Json(Object value) {
        boolean has(String key) { return value instanceof Map<?, ?> map && map.containsKey(key); }

        Json get(String key) {
            if (has(key)) return new Json(((Map<?, ?>) value).get(key));
            throw new Error("the request lacks " + key);
        }

        String text() { return (String) value; }
        boolean flag() { return (Boolean) value; }
        int number() {
            if (value instanceof Long whole && whole == whole.intValue()) return whole.intValue();
            throw new Error(value + " is not an int");
        }
        List<Json> list() { return ((List<?>) value).stream().map(Json::new).toList(); }
        List<Integer> numbers() { return new ArrayList<>(list().stream().map(Json::number).toList()); }

        static Json read(String line) {
            JsonReader reader = new JsonReader(line);
            Object value = reader.value();
            JsonReader.require(reader.take(""));
            return new Json(value);
        }

        static String write(Object value) {
            if (value instanceof Map<?, ?> map) {
                StringJoiner pairs = new StringJoiner(",", "{", "}");
                map.forEach((key, each) -> pairs.add(write(key) + ":" + write(each)));
                return pairs.toString();
            }
            if (value instanceof Collection<?> items) {
                return "[" + String.join(",", items.stream().map(Json::write).toList()) + "]";
            }
            if (!(value instanceof String text)) return String.valueOf(value);
            StringBuilder quoted = new StringBuilder("\"");
            for (char c : text.toCharArray()) {
                quoted.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? "\\u%04x".formatted((int) c) : c);
            }
            return quoted + "\"";
        }
    }

    static class JsonReader {
        static final Pattern TOKEN = Pattern.compile("\\G\\s*+(\\z|[\\[\\]{}:,]|true|false|null"
            + "|-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][-+]?\\d+)?|\"(?:[^\"\\\\\\x00-\\x1f]++|\\\\.)*+\")");
        static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");
        final Deque<String> tokens = new ArrayDeque<>(); // the end of the line is ""

        JsonReader(String line) {
            TOKEN.matcher(line).results().forEach(token -> tokens.add(token.group(1)));
        }

        boolean take(String token) { return token.equals(tokens.peek()) && tokens.remove() != null; }
        static void require(boolean isRight) { if (!isRight) throw new Error("the request is not JSON"); }

        Object value() {
            if (take("{")) {
                Map<String, Object> map = new LinkedHashMap<>();
                while (!take("}")) {
                    require(map.isEmpty() || take(","));
                    Object key = value();
                    require(key instanceof String && take(":"));
                    map.put((String) key, value());
                }
                return map;
            }
            if (take("[")) {
                List<Object> list = new ArrayList<>();
                while (!take("]")) {
                    require(list.isEmpty() || take(","));
                    list.add(value());
                }
                return list;
            }
            if (take("null")) return null;
            if (take("true")) return true;
            if (take("false")) return false;
            String token = Objects.toString(tokens.poll(), "");
            if (token.startsWith("\"")) return unescaped(token.substring(1, token.length() - 1));
            if (token.matches("-?\\d{1,18}")) return Long.valueOf(token);
            require(token.matches("-?\\d.*"));
            return new BigDecimal(token);
        }

        static String unescaped(String text) {
            return ESCAPE.matcher(text).replaceAll(escape -> {
                String code = escape.group(1);
                int place = code == null ? "\"\\/bfnrt".indexOf(escape.group(2)) : 0;
                require(place >= 0);
                char c = code == null ? "\"\\/\b\f\n\r\t".charAt(place) : (char) Integer.parseInt(code, 16);
                return Matcher.quoteReplacement(String.valueOf(c));
            });
        }
    }
}
