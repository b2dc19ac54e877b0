// Blinks an LED once a second.
module blinky #(
    parameter CLOCK_HZ = 12_000_000
) (
    input  wire clk_i,
    output reg  led_o
);
  // An iCE40's registers start from their initial values, which makes a power-on reset. It lasts
  // 64 cycles because the block RAMs read as zero for about the first 36.
  reg [6:0] age = 7'd0;
  wire rst = !age[6];
  always @(posedge clk_i) if (rst) age <= age + 7'd1;

  wire half_second;

  gw_counter #(
      .WIDTH($clog2(CLOCK_HZ / 2)),
      .LIMIT(CLOCK_HZ / 2 - 1)
  ) u_timer (
      .clk_i  (clk_i),
      .rst_i  (rst),
      .en_i   (1'b1),
      .count_o(),
      .done_o (half_second)
  );

  always @(posedge clk_i) begin
    if (rst) led_o <= 1'b0;
    else if (half_second) led_o <= !led_o;
  end
endmodule
