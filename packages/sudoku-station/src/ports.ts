// Written by `gatewright types` from module gw_sudoku_station. Do not edit.

// prettier-ignore
export interface SudokuStationPorts {
  inputs: 'clk_i' | 'rst_i' | 'rx_i';
  outputs: 'tx_o' | 'busy_o' | 'lcd_rs_o' | 'lcd_rw_o' | 'lcd_e_o' | 'lcd_data_o';
}
