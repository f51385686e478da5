package dev.wits.spark;

import dev.wits.formats.wording.Wording;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where Spark runs: the addresses of a master and its stand-bys, or none in local mode. */
record Master(List<InetSocketAddress> addresses) {
    private static final int MILLISECONDS_TO_ANSWER = 5_000;
    private static final Pattern ADDRESS = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:]+]):(\\d{1,5})");

    static Master parse(String text) {
        if (text.matches("local(\\[([1-9]\\d{0,3}|\\*)])?")) {
            return new Master(List.of());
        }
        List<InetSocketAddress> addresses = new ArrayList<>();
        for (String word : text.replaceFirst("^spark://", "").split(",", -1)) {
            Matcher address = ADDRESS.matcher(word);
            if (!text.startsWith("spark://") || !address.matches() || Integer.parseInt(address.group(2)) > 0xFFFF) {
                throw new IllegalArgumentException(Wording.quote(text)
                        + " is not a Spark master; give spark://HOST:PORT, local or local[THREADS]");
            }
            addresses.add(new InetSocketAddress(address.group(1), Integer.parseInt(address.group(2))));
        }
        return new Master(addresses);
    }

    /** Spark itself would try for a minute, and then say only that it has stopped. */
    void checkAnswers() {
        List<String> refusals = new ArrayList<>();
        for (InetSocketAddress address : addresses) {
            try (Socket socket = new Socket()) {
                socket.connect(address, MILLISECONDS_TO_ANSWER);
                return;
            } catch (IOException failure) {
                refusals.add(address.getHostString() + ":" + address.getPort() + " ("
                        + (address.isUnresolved() ? "no such host" : Wording.reason(failure)) + ")");
            }
        }
        if (!refusals.isEmpty()) {
            throw new IllegalArgumentException(
                    "no Spark master answers at " + String.join(" or ", refusals) + "; start one, or try local[2]");
        }
    }

    /** Returns the address for the driver to listen on when all of Spark is on this machine, so that no other can reach it. */
    Optional<String> loopback() {
        boolean here = addresses.stream()
                .allMatch(address ->
                        !address.isUnresolved() && address.getAddress().isLoopbackAddress());
        return here ? Optional.of(InetAddress.getLoopbackAddress().getHostAddress()) : Optional.empty();
    }
}
