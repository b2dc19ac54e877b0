// A clock of each kind, each with one register. It is only synthesized: no chip has room for it.
module clocks (
    input  wire        clk,
    input  wire        other,
    input  wire        button,
    input  wire        data,
    output wire [15:0] sampled
);
  reg enable = 0;
  always @(negedge clk) enable <= button;
  (* keep *) wire gated = clk & enable;
  (* keep *) wire pin_gated = clk & button;

  reg [2:0] count = 0;
  reg [1:0] cleared = 0;
  reg [3:0] digit = 0;
  reg [23:0] cycles = 0;
  reg tenth = 0, rippled = 0, second = 0, from_fast = 0;
  always @(posedge clk) begin
    count   <= count + 1;
    cleared <= button ? 0 : cleared + 1;
    digit   <= digit == 9 ? 0 : digit + 1;
    tenth   <= digit == 9;
    cycles  <= cycles == 5_999_999 ? 0 : cycles + 1;
    if (cycles == 0) second <= !second;
  end
  always @(posedge tenth) rippled <= !rippled;
  reg pulse = 0;
  always @(posedge clk or posedge pulse) if (pulse) pulse <= 0; else pulse <= 1;

  wire internal, fast, half_fast, odd;
  SB_HFOSC #(.CLKHF_DIV("0b01")) oscillator (.CLKHFPU(1'b1), .CLKHFEN(1'b1), .CLKHF(internal));
  SB_PLL40_2F_CORE #(.DIVF(63), .DIVQ(4), .PLLOUT_SELECT_PORTB("GENCLK_HALF")) even_pll (
      .REFERENCECLK(clk), .PLLOUTGLOBALA(fast), .PLLOUTCOREB(half_fast));
  SB_PLL40_CORE #(.DIVF(66), .DIVQ(4)) odd_pll (.REFERENCECLK(clk), .PLLOUTGLOBAL(odd));
  always @(posedge fast) from_fast <= !from_fast;
  (* keep *) wire either = enable ? clk : internal;

  wire [15:0] with_every_clock = {
    clk, other, gated, pin_gated, either, count[2], cleared[1], tenth, rippled, second,
    internal, fast, half_fast, odd, from_fast, pulse
  };
  for (genvar index = 0; index < 16; index = index + 1) begin : g_sample
    SB_DFF sample (.C(with_every_clock[index]), .D(data), .Q(sampled[index]));
  end
endmodule
