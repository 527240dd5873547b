// Connects a Tutto that runs its own loop, and reads System.in, to the conformance suite:
//
//     javac -encoding UTF-8 -d target/classes -sourcepath src/main/java src/main/java/Adapter.java
//     tutto conform -- java -cp target/classes Adapter
//     java -cp target/classes Adapter --log 300 | tutto audit -
//
// The last has a bot play 300 games, with your own dice and shuffle. Make the parts marked CONNECT call your code.
// Put your sources in src/main/java, or this file, Prompting.java and Protocol.java among them.
// A game that is over must return: System.exit would end the adapter too. Take out any Thread.sleep.

import java.io.IOException;
import java.util.*;

public class Adapter extends Prompting {
    static final String NAME = "my-tutto";
    static final List<String> LEVELS = List.of("turn", "game", "cheats");
    // If your code seats only some tables: Map.of("min", 2, "max", 4).
    static final Map<String, Integer> PLAYERS = null;
    // If a prompt for a keep also follows a good keep: a pattern for what your game prints at a bad one.
    static final String REFUSAL = null;

    static Object game; // give it your own class

    // CONNECT: play a new game to its end, with these scores, seat 0 to move, a full pile, and these stand-ins.
    // get, set, loadDice and stackPile reach private fields; for a static one, give them the class.
    //
    //     game = new Game(scores.size());
    //     set(game, "scores", scores); // if it first asks who plays: atStart(() -> ...)
    //     loadDice(game, "random"); // a Random field that is not `static final`; for Math.random, add one
    //     stackPile(game, "deck.cards"); // if it draws with remove, pop or poll, and refills in place
    //     game.play();
    //
    // With any other pile, have each draw give deal(the card that it took, the cards that are left).
    static void run(List<Integer> scores) throws Exception {
        throw notConnected("run");
    }

    // CONNECT: the seat to move, the scores, and the seats that won. Seats count from 0.
    //
    //     return new Table(get(game, "current"), get(game, "scores"), printedSeats("P\\d wins"));
    //
    // nextName() calls the players P0, P1 and so on. printedSeats gives those in the last match in the game's output,
    // or none; printed("has (\\d+) points") gives the group of the last match, or null.
    // Give a score for every seat, also for one that your game drops before a deciding round.
    static Table table() {
        throw notConnected("table");
    }

    // CONNECT: what to type. `screen` is all that was printed since the last answer, and `prompt` is its last line.
    //
    //     if (prompt.contains("How many")) return line(seats());
    //     if (prompt.contains("Name")) return line(nextName());
    //     if (prompt.contains("Press Enter")) return line("");
    //     if (prompt.contains("Keep which")) return keys().keep(dice -> faces(dice, " ")); // or positions
    //     if (prompt.contains("Roll again")) return keys().roll("y").bank("n");
    //     if (prompt.contains("Another card")) return keys().draw("y").bank("n");
    //
    // Give every move that the prompt has a key for, allowed just now or not: it is your game that must refuse a cheat.
    static Reply reply(String prompt, String screen) {
        return null; // CONNECT above this: a prompt with no answer is quoted in the report
    }

    // CONNECT, unless your cards print like these ids, as "Bonus 200", Card.PLUS_MINUS and Card.DOUBLE do:
    // bonus_200 to bonus_600, x2 or double, stop, straight, fireworks, plus_minus, cloverleaf.
    static String cardId(Object card) {
        String name = card.toString().replaceAll("\\W+", "_").toLowerCase(Locale.ROOT);
        return name.equals("double") ? "x2" : name;
    }

    public static void main(String[] args) throws IOException {
        start(args);
    }
}
