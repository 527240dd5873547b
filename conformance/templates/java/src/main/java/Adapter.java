// Connects your Tutto to the conformance suite. As written, it passes the levels `roll` and `keep`:
//
//     tutto conform --timeout 15 -- java src/main/java/Adapter.java
//
// Make the parts marked CONNECT call your code, and add each level that you connect to LEVELS.
// Once it uses classes in other files, run `mvn compile`, and start it as `java -cp target/classes Adapter`.

import java.io.IOException;
import java.util.*;
import java.util.function.BiPredicate;

public class Adapter extends Protocol {
    static final String NAME = "my-tutto";
    // A game adds "turn", "game" and "cheats"; a score keeper adds "sheet".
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

    // CONNECT for "turn", "game", "cheats" and "sheet".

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

    // CONNECT for "turn", "game" and "cheats". Each returns whether it was allowed; a refused move changes nothing.
    // Pass every move on, however wrong: it is your game that must refuse it. One that is told its dice adds "referee".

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

    /** Its end is "bank", "bust", "skip" or "win". */
    record Turn(List<TurnCard> cards, String end, int points) {}

    record TurnCard(String card, int carry, int dicePoints, boolean complete) {}

    /** The move is not allowed. */
    @SuppressWarnings("serial")
    static class Refused extends RuntimeException {}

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
            case "keep" -> applyKeep(game, event.get("dice").numbers());
            case "bank" -> bank(game);
            default -> throw new Error("unknown event " + event.get("type").text());
        };
    }

    static boolean applyKeep(Game game, List<Integer> dice) {
        try {
            return keep(game, dice);
        } catch (IndexOutOfBoundsException error) {
            if (isRefusal(error)) throw error;
            throw new Error(error + " is no refusal. A face that was not rolled gets a position that no die has:"
                + " have your game refuse that, or add the error to isRefusal", error);
        }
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
            steps.add(table(game).after(Map.of("accepted", accepted)));
        }
        return Map.of("steps", steps);
    }

    static Map<String, ?> answer(Json request) {
        return switch (request.get("op").text()) {
            case "hello" -> hello(NAME, LEVELS, PLAYERS);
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
        serve(Adapter::answer);
    }
}
