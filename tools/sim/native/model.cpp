// SPDX-License-Identifier: MIT
// The only part of the driver that is compiled with each design.
#include "model.h"

#include "Vmodel.h"

namespace gatewright {

class DesignModel final : public Model {
  Vmodel design_;

 public:
  explicit DesignModel(VerilatedContext* context) : design_{context} {}

  uint32_t* inputs() override { return design_.gw_inputs.data(); }
  const uint32_t* outputs() override { return design_.gw_outputs.data(); }

  uint64_t eval() override {
    design_.eval();
    return design_.eventsPending() ? design_.nextTimeSlot() : kNever;
  }

  void trace(VerilatedVcdC* vcd) override {
#if GATEWRIGHT_TRACE
    design_.trace(vcd, 99);
#endif
  }
};

Model* createModel(VerilatedContext* context) { return new DesignModel{context}; }

}  // namespace gatewright
