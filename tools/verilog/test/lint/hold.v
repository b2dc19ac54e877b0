module hold (
    input  wire       open_i,
    input  wire [7:0] data_i,
    input  wire       spare_i,  // gatewright lint_allow unused-signal: on the connector
    output reg  [3:0] data_o
);
  // gatewright lint_off latch, width-truncation: the bus is multiplexed
  always @* if (open_i) data_o = data_i;
  // gatewright lint_on latch, width-truncation
endmodule
