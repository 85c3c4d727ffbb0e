package dev.banshan.internal.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Talks to a server that a test started. */
record Client(Server server) {
  /** A game whose first move is never found, and that no prover can read. */
  static final String RUNAWAY = "game spin(n)\n -> (n-1) for i in 1..10**15 if gcd(i, i+1) > n";

  static final String WYTHOFF =
      """
      game queen(a, b)
      -> (a-i, b) for i in 1..a
      -> (a, b-i) for i in 1..b
      -> (a-i, b-i) for i in 1..a""";

  static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  record Response(int status, JsonNode json) {
    String text(String pointer) {
      return json.at(pointer).asText();
    }
  }

  /** A JSON object of names and values in turn. */
  static String object(Object... fields) throws IOException {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < fields.length; i += 2) {
      map.put(fields[i], fields[i + 1]);
    }
    return JSON.writeValueAsString(map);
  }

  Response post(String path, Object... fields) throws IOException, InterruptedException {
    return send(path, object(fields).getBytes(StandardCharsets.UTF_8));
  }

  Response send(String path, byte[] body) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(server.address().resolve(path))
            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
            .build();
    HttpResponse<byte[]> response = HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray());
    return new Response(response.statusCode(), JSON.readTree(response.body()));
  }

  /** Sends a request as it stands, for headers that an HTTP client will not write. */
  Socket open(String start, List<String> headers, String body) throws IOException {
    Socket socket = new Socket(server.address().getHost(), server.address().getPort());
    socket.setSoTimeout(60_000);
    String head = start + " HTTP/1.1\r\n" + String.join("\r\n", headers);
    String request =
        head + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
    return socket;
  }

  String raw(String start, List<String> headers, String body) throws IOException {
    try (Socket socket = open(start, headers, body)) {
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
