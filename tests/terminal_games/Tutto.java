import java.util.*;

/** Tutto at the terminal, in objects: private fields, one static Scanner, dice kept by their positions, and a menu. */
public class Tutto {
    enum Card {
        BONUS_200(5, 200), BONUS_300(5, 300), BONUS_400(5, 400), BONUS_500(5, 500), BONUS_600(5, 600), DOUBLE(5, 0),
        STOP(10, 0), STRAIGHT(5, 2000), FIREWORKS(5, 0), PLUS_MINUS(5, 1000), CLOVERLEAF(1, 0);

        final int copies, reward;

        Card(int copies, int reward) {
            this.copies = copies;
            this.reward = reward;
        }

        boolean allowsEnding() { return compareTo(DOUBLE) <= 0; }
    }

    static class Deck {
        private final ArrayList<Card> cards = new ArrayList<>();

        Card draw(Random random) {
            if (cards.isEmpty()) {
                for (Card card : Card.values()) cards.addAll(Collections.nCopies(card.copies, card));
                Collections.shuffle(cards, random);
            }
            return cards.remove(0);
        }
    }

    private static final Scanner IN = new Scanner(System.in);
    private final Random random = new Random();
    private final Deck deck = new Deck();
    private final int[] scores;
    private final List<Integer> playing = new ArrayList<>(), aside = new ArrayList<>();
    private int current, points;
    private Integer winner;
    private Card card;

    Tutto(int players) {
        scores = new int[players];
        for (int seat = 0; seat < players; seat++) playing.add(seat);
    }

    public static void main(String[] args) {
        new Tutto(Integer.parseInt(ask("How many players?"))).play();
    }

    static String ask(String question) {
        System.out.print(question + " ");
        return IN.nextLine().trim();
    }

    void play() {
        boolean isEnding = false;
        while (playing.size() > 1) {
            for (int seat : playing) {
                current = seat;
                System.out.println("Player " + (seat + 1) + " is next. " + Arrays.toString(scores));
                playTurn();
                if (winner != null) return;
                scores[seat] += points;
                isEnding |= scores[seat] >= 6000;
            }
            if (isEnding) playing.retainAll(leaders());
        }
        winner = playing.get(0);
    }

    private List<Integer> leaders() {
        int top = playing.stream().mapToInt(seat -> scores[seat]).max().getAsInt();
        return playing.stream().filter(seat -> scores[seat] == top).toList();
    }

    private void playTurn() {
        points = 0;
        do {
            card = deck.draw(random);
            System.out.println("Card: " + card);
            if (card == Card.STOP) points = 0;
            if (card == Card.STOP || !makesTutto()) return;
            while (card == Card.FIREWORKS) if (!makesTutto()) return;
            if (card == Card.CLOVERLEAF) {
                if (makesTutto()) winner = current;
                return;
            }
            points += card == Card.DOUBLE ? points : card.reward;
            if (card == Card.PLUS_MINUS) {
                for (int seat : leaders()) if (seat != current) scores[seat] = Math.max(0, scores[seat] - 1000);
            }
        } while (ask("Tutto! Another card? (y/n)").equals("y"));
    }

    private boolean makesTutto() {
        aside.clear();
        while (aside.size() < 6) {
            if (!wantsToRoll()) return false;
            List<Integer> dice = new ArrayList<>();
            while (dice.size() + aside.size() < 6) dice.add(random.nextInt(6) + 1);
            System.out.println("You roll " + dice);
            if (usable(dice).isEmpty()) {
                if (card != Card.FIREWORKS) points = 0;
                return false;
            }
            List<Integer> chosen = card == Card.FIREWORKS ? usable(dice) : askDice(dice);
            if (card.allowsEnding() || card == Card.FIREWORKS) points += worth(chosen);
            aside.addAll(chosen);
        }
        return true;
    }

    private boolean wantsToRoll() {
        while (true) {
            String answer = ask("(R)oll or (E)nd the turn?");
            if (answer.equals("R")) return true;
            if (answer.equals("E") && card.allowsEnding() && !aside.isEmpty()) return false;
            System.out.println("Not now.");
        }
    }

    private List<Integer> askDice(List<Integer> dice) {
        while (true) {
            try {
                List<String> places = List.of(ask("Positions to keep, such as 1,3:").split(","));
                List<Integer> chosen = places.stream().map(place -> dice.get(Integer.parseInt(place) - 1)).toList();
                if (Set.copyOf(places).size() == places.size() && usable(chosen).equals(chosen)) return chosen;
                System.out.println("You cannot keep those.");
            } catch (Exception error) {
                System.out.println("You cannot keep what is not there.");
            }
        }
    }

    private List<Integer> usable(List<Integer> dice) {
        if (card == Card.STRAIGHT) return dice.stream().distinct().filter(face -> !aside.contains(face)).toList();
        List<Integer> found = new ArrayList<>();
        for (int face : dice) {
            int inTriplets = Collections.frequency(dice, face) / 3 * 3;
            if (face == 1 || face == 5 || Collections.frequency(found, face) < inTriplets) found.add(face);
        }
        return found;
    }

    private static int worth(List<Integer> dice) {
        int sum = 0;
        for (int face = 1; face <= 6; face++) {
            int n = Collections.frequency(dice, face);
            sum += n / 3 * (face == 1 ? 1000 : 100 * face) + n % 3 * (face == 1 ? 100 : face == 5 ? 50 : 0);
        }
        return sum;
    }
}
