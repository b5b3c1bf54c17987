(* Applies the lemmas of Enclosure.v to a trace, from its ends inwards. *)
From Coq Require Export Reals ZArith List Lra.
From Flocq Require Export Core.
From Truevec Require Export Near Expression Range Errors Enclosure UnitVector Witness Operations.
Open Scope R_scope.

Ltac by_computation := vm_compute; reflexivity.

(* Leaves a formula in the inputs, in which a - b is written as tracked numbers write it. *)
Ltac to_reals :=
  cbv [exact norm subtract scale add_scaled lerp dot cross triple length_squared length
       distance_squared distance normalize reflect reflect_scaled project projection_length
       cos_angle triangle_normal is_normalized nearly_equal within_cone nonzero x_of y_of z_of
       Rminus] in *;
  change (bpow radix2 0) with 1 in *; change (bpow radix2 1) with 2 in *.

Ltac compare_constants :=
  cbn [computed exact Nat.add]; unfold growth, u, bpow;
  repeat match goal with |- context [Z.pow_pos ?b ?n] =>
    let power := eval vm_compute in (Z.pow_pos b n) in change (Z.pow_pos b n) with power
  end;
  lra.

Ltac compare_magnitudes :=
  to_reals; rewrite ?Rabs_mult, ?Rmult_1_r, ?Rabs_R1, ?Rabs_Rabsolu,
    ?(Rabs_pos_eq (sqrt _) (sqrt_pos _)); lra.

(* Uses the hypotheses that each Given value was exact. *)
Ltac nothing_was_lost :=
  cbn [exact]; repeat match goal with H : computed _ _ = exact _ _ |- _ => rewrite ?H; clear H end.

Ltac same_formula :=
  nothing_was_lost; to_reals; rewrite ?sqrt_mult_alt by lra; rewrite ?Rmult_1_r;
  first [ apply zero_vector_stays; tauto
        | unfold Rdiv; rewrite ?Rinv_mult; ring ].

Ltac positive_divisor :=
  nothing_was_lost; to_reals; apply Rgt_not_eq, Rlt_gt; try apply sqrt_lt_R0;
  first [ assumption | apply Rmult_lt_0_compat; assumption | apply nudged_square_is_positive ].

Ltac divisors_not_zero inputs :=
  unfold no_zero_divisor;
  match goal with |- Forall _ ?all =>
    let list := eval vm_compute in all in change all with list
  end;
  repeat apply Forall_cons; try apply Forall_nil;
  first [ assumption
        | eapply (divisor_not_zero _ inputs);
          [by_computation | by_computation | positive_divisor] ].

Ltac span inputs :=
  lazymatch goal with
  | |- ends_span _ _ (Given _) _ _ => apply span_given
  | |- ends_span _ _ (Sub _ _) _ _ =>
      eapply (span_cancelling _ inputs);
      [by_computation | by_computation | compare_magnitudes | compare_constants ..]
  | |- ends_span _ _ (Mul _ (Const _ _)) _ _ =>
      eapply (span_relative _ inputs); [by_computation | compare_constants ..]
  | |- ends_span _ _ (Mul _ ?scale) _ _ =>
      lazymatch eval vm_compute in (relative scale) with
      | Some _ => eapply (span_scaled _ inputs); [by_computation | span inputs]
      | None =>
          eapply (span_unit _ inputs);
          [ by_computation | by_computation | by_computation | by_computation | by_computation
          | by_computation | tauto
          | eapply (computed_length_not_zero _ inputs); [| eassumption]; by_computation
          | compare_magnitudes | compare_constants .. ]
      end
  | _ => fail "no lemma covers ends of this shape"
  end.

Ltac prove_encloses inputs :=
  eapply (span_encloses _ inputs);
  [by_computation | by_computation | divisors_not_zero inputs | span inputs | same_formula].

Ltac prove_decides inputs :=
  lazymatch goal with
  | |- decides _ (Sub _ ?threshold) (Sub _ ?threshold) _ =>
      apply (threshold_decides _ inputs _ _ threshold); [by_computation .. | prove_encloses inputs]
  | _ => apply encloses_decides; prove_encloses inputs
  end.

Ltac meet_hypotheses :=
  exists example; split; [exact example_is_binary32|]; repeat apply conj;
  lazymatch goal with
  | |- True => exact I
  | |- nonzero _ => to_reals; cbv [example example_integer nth]; lra
  | |- _ <> 0 => eapply example_not_zero; by_computation
  | |- _ = _ => eapply example_is_exact; by_computation
  end.
