// Connects your Tutto to the conformance suite. As written, it passes the levels `roll` and `keep`:
//
//     tutto conform --timeout 15 -- java src/main/java/Adapter.java
//
// Make the parts marked CONNECT call your code, and add each level that you connect to LEVELS.
// Once it uses classes in other files, run `mvn compile`, and start it as `java -cp target/classes Adapter`.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Adapter {
    // Standard output is for answers alone, so whatever your game prints goes to standard error. Keep this first.
    static final PrintStream ANSWERS = System.out;
    static { System.setOut(System.err); }

    static final String NAME = "my-tutto";
    // A game adds "turn", "game" and perhaps "referee"; a score keeper adds "sheet".
    static final List<String> LEVELS = List.of("roll", "keep");
    // If your code seats only some tables: Map.of("min", 2, "max", 4).
    static final Map<String, Integer> PLAYERS = null;

    // CONNECT: on the right, what your code calls each card. For an enum, use Card.valueOf(card) where it arrives.
    static final Map<String, String> CARDS = Map.ofEntries(
        Map.entry("bonus_200", "bonus_200"),
        Map.entry("bonus_300", "bonus_300"),
        Map.entry("bonus_400", "bonus_400"),
        Map.entry("bonus_500", "bonus_500"),
        Map.entry("bonus_600", "bonus_600"),
        Map.entry("x2", "x2"),
        Map.entry("stop", "stop"),
        Map.entry("straight", "straight"),
        Map.entry("fireworks", "fireworks"),
        Map.entry("plus_minus", "plus_minus"),
        Map.entry("cloverleaf", "cloverleaf"));

    // CONNECT for "roll" and "keep": replace these two by calls into your scoring.

    /** The most that could be kept; 0 is a bust. */
    static int scoreRoll(List<Integer> dice) {
        int points = 0;
        for (int face : new HashSet<>(dice)) {
            int count = Collections.frequency(dice, face);
            points += count / 3 * (face == 1 ? 1000 : 100 * face) + count % 3 * (face == 1 ? 100 : face == 5 ? 50 : 0);
        }
        return points;
    }

    /** What exactly these dice are worth; null if one of them is dead. */
    static Integer scoreKeep(List<Integer> dice) {
        for (int face : dice) {
            if (face != 1 && face != 5 && Collections.frequency(dice, face) % 3 != 0) return null;
        }
        return scoreRoll(dice);
    }

    // CONNECT for "turn", "game", "referee" and "sheet".

    interface Game {} // import your own instead

    /** Your game or score keeper, with these scores, seat 0 to move and a full pile. */
    static Game newGame(List<Integer> scores) {
        throw notConnected("newGame");
    }

    /** The seat to move or null once it is over, the scores, and the seats that won. Seats count from 0. */
    static Table table(Game game) {
        throw notConnected("table");
    }

    /** Add the exceptions by which your code says "not allowed". Any other is a bug, and is answered as an error. */
    static boolean isRefusal(RuntimeException error) {
        return error instanceof Refused;
    }

    // CONNECT for "turn", "game" and "referee". Each returns whether it was allowed; a refused move changes nothing.

    /** Refill your pile if it is empty, move this card to the top, and draw it. */
    static boolean draw(Game game, String card) {
        throw notConnected("draw");
    }

    /** If your game rolls for itself, give it DICE as its Random in newGame. */
    static boolean roll(Game game, List<Integer> dice) {
        DICE.load(dice); // delete this line if your game is told its dice
        throw notConnected("roll");
    }

    /** These are faces. If your game takes positions, pass it indices(itsLastRoll, dice). */
    static boolean keep(Game game, List<Integer> dice) {
        throw notConnected("keep");
    }

    static boolean bank(Game game) {
        throw notConnected("bank");
    }

    // CONNECT for "sheet".

    /** Enter a whole turn for the seat to move, and return whether it was allowed. */
    static boolean enterTurn(Game game, Turn turn) {
        throw notConnected("enterTurn");
    }

    // Helpers. Nothing from here on needs changing.

    record Table(Integer player, List<Integer> scores, List<Integer> winners) {}

    /** Its end is "bank", "bust", "skip" or "win". */
    record Turn(List<TurnCard> cards, String end, int points) {}

    record TurnCard(String card, int carry, int dicePoints, boolean complete) {}

    /** The move is not allowed. */
    @SuppressWarnings("serial")
    static class Refused extends RuntimeException {}

    /** The adapter's own faults are Errors, so that they are not taken for your game's refusals. */
    static Error notConnected(String name) {
        return new Error(name + "() is not connected: make it call your code, in Adapter.java");
    }

    /** Where the faces lie, each die used once: [5, 1, 5] and [5, 5] give [0, 2]. Refuses a face that is not there. */
    static List<Integer> indices(List<Integer> rolled, List<Integer> faces) {
        List<Integer> left = new ArrayList<>(rolled), found = new ArrayList<>();
        for (Integer face : faces) {
            int index = left.indexOf(face);
            if (index < 0) throw new Refused();
            left.set(index, null);
            found.add(index);
        }
        Collections.sort(found);
        return found;
    }

    /** For a game that draws by itself: the card of the next draw after this event, or null. */
    static String nextCard() {
        return UPCOMING.stream().filter(event -> event.has("type") && event.get("type").text().equals("draw"))
            .findFirst().map(event -> yourCard(event.get("card"))).orElse(null);
    }

    /** From load() to the end of that event it gives the loaded faces in order. At other times it can shuffle. */
    @SuppressWarnings("serial")
    static class LoadedDice extends Random {
        private Queue<Integer> queue;

        void reset() {
            queue = null;
            setSeed(1); // so that an answer can be repeated
        }

        void load(List<Integer> faces) { queue = new ArrayDeque<>(faces); }

        void unload(boolean accepted) {
            int unused = queue == null ? 0 : queue.size();
            queue = null;
            if (accepted && unused > 0) throw new Error("the game did not take " + unused + " of the dice in DICE");
        }

        int face() {
            if (queue == null || queue.isEmpty()) throw new Error("the queue of dice is empty");
            return queue.remove();
        }

        @Override public int nextInt(int bound) {
            if (queue == null) return super.nextInt(bound);
            int face = face();
            if (face > bound) throw new Error("the game's die has only " + bound + " faces");
            return face - 1;
        }

        @Override public int nextInt(int origin, int bound) { return origin + nextInt(bound - origin); }
        @Override public double nextDouble() { return queue == null ? super.nextDouble() : (face() - 0.5) / 6; }

        @Override protected int next(int bits) {
            if (queue == null) return super.next(bits);
            throw new Error("LoadedDice lacks this way to roll: add it");
        }
    }

    static final LoadedDice DICE = new LoadedDice();

    /** The events after this one; in newGame, all of them. */
    static final Deque<Json> UPCOMING = new ArrayDeque<>();

    // The protocol.

    static String yourCard(Json id) {
        if (!CARDS.containsKey(id.text())) throw new Error("the card " + id.text() + " is unknown: add it to CARDS");
        return CARDS.get(id.text());
    }

    static boolean applyEvent(Game game, Json event) {
        return switch (event.get("type").text()) {
            case "draw" -> draw(game, yourCard(event.get("card")));
            case "roll" -> roll(game, event.get("dice").numbers());
            case "keep" -> keep(game, event.get("dice").numbers());
            case "bank" -> bank(game);
            default -> throw new Error("unknown event " + event.get("type").text());
        };
    }

    static boolean applyTurn(Game game, Json turn) {
        List<TurnCard> cards = new ArrayList<>();
        for (Json each : turn.get("cards").list()) {
            int carry = each.get("carry").number(), dicePoints = each.get("dice_points").number();
            cards.add(new TurnCard(yourCard(each.get("card")), carry, dicePoints, each.get("complete").flag()));
        }
        return enterTurn(game, new Turn(cards, turn.get("end").text(), turn.get("points").number()));
    }

    static Map<String, ?> play(Json start, Json moves, BiPredicate<Game, Json> apply) {
        DICE.reset();
        UPCOMING.clear();
        UPCOMING.addAll(moves.list());
        Game game = newGame(start.numbers());
        List<Object> steps = new ArrayList<>();
        for (Json move : moves.list()) {
            UPCOMING.remove();
            boolean accepted = false;
            try {
                accepted = apply.test(game, move);
            } catch (RuntimeException error) {
                if (!isRefusal(error)) throw error;
            }
            DICE.unload(accepted);
            Table table = table(game);
            Map<String, Object> step = new LinkedHashMap<>();
            step.put("accepted", accepted);
            step.put("player", table.player());
            step.put("scores", List.copyOf(table.scores())); // a copy, or every step would show the last scores
            step.put("winners", new TreeSet<>(table.winners()));
            steps.add(step);
        }
        return Map.of("steps", steps);
    }

    static Map<String, ?> answer(Json request) {
        return switch (request.get("op").text()) {
            case "hello" -> PLAYERS == null
                ? Map.of("protocol", 1, "name", NAME, "levels", LEVELS)
                : Map.of("protocol", 1, "name", NAME, "levels", LEVELS, "players", PLAYERS);
            case "score_roll" -> Map.of("points", scoreRoll(request.get("dice").numbers()));
            case "score_keep" -> {
                Integer points = scoreKeep(request.get("dice").numbers());
                yield points == null ? Map.of("accepted", false) : Map.of("accepted", true, "points", points);
            }
            case "play" -> play(request.get("scores"), request.get("events"), Adapter::applyEvent);
            case "play_turns" -> play(request.get("scores"), request.get("turns"), Adapter::applyTurn);
            default -> throw new Error("unknown op " + request.get("op").text());
        };
    }

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            Map<String, Object> reply = new LinkedHashMap<>();
            reply.put("id", null);
            try {
                Json request = Json.read(line);
                reply.put("id", request.get("id").value());
                reply.putAll(answer(request));
            } catch (Exception | Error error) {
                error.printStackTrace();
                reply.put("error", error.toString());
            }
            ANSWERS.print(Json.write(reply) + "\n");
            ANSWERS.flush();
        }
    }

    // JSON, so that this file needs no library.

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
