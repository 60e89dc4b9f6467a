words:
  triggers: [was läuft, was spielt, läuft musik, welches lied, welcher song, welche musik, das für ein lied, wer singt,
    gruppier*, multiroom, hdmi*, gleiche musik, dieselbe musik, das radio, im fernsehen]
  hints: [musik, lied, fernseher, lautsprecher, box, boxen, gruppe, quelle, eingang, radio, spiel*, überall, auch im, auch in]
