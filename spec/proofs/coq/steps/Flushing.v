(* A caller may flush subnormal numbers to zero. That changes no trace that stays in range. *)
From Coq Require Import Reals ZArith Bool List.
From Truevec Require Import Expression Range Contract Form Machine Claims RunRange.

(* It may do anything to a subnormal. *)
Definition is_flush (flush : value -> value) : Prop := forall a, is_not_subnormal a -> flush a = a.

Section Flushing.
Variables (flush : value -> value) (input : nat -> value).

(* CPUs differ in whether they look at a result before or after it is rounded. This does both, and
   so also flushes every operand. *)
Fixpoint run_flushing (e : expr) : value :=
  let rounded a := round_to Binary64 (flush a) in
  flush match e with
  | Input i => input i
  | Const m k => v_const m k
  | Add a b => rounded (v_add (run_flushing a) (run_flushing b))
  | Sub a b => rounded (v_sub (run_flushing a) (run_flushing b))
  | Times r a b => let product := v_mul (run_flushing a) (run_flushing b) in
                   if r then rounded product else product
  | Div a b => rounded (v_div (run_flushing a) (run_flushing b))
  | Neg a => v_neg (run_flushing a)
  | Abs a => v_abs (run_flushing a)
  | Sqrt a => rounded (v_sqrt (run_flushing a))
  | SelectLess a b x y =>
      v_select_less (run_flushing a) (run_flushing b) (run_flushing x) (run_flushing y)
  | OnlyIfLess a b x => v_select_less (run_flushing a) (run_flushing b) (run_flushing x) NaN
  | UnlessLess a b x => v_select_less (run_flushing a) (run_flushing b) NaN (run_flushing x)
  end.

Theorem flushing_changes_nothing {inputs_limit : input_limit} e :
  is_flush flush -> float_inputs input -> in_range e = true -> run_flushing e = run input e.
Proof.
  intros keeps inputs.
  induction e; intros C; destruct (run_is_steady _ inputs _ C) as (_ & _ & before%keeps);
    pose proof (keeps _ (run_not_subnormal _ inputs _ C)) as after;
    cbn [in_range] in C; split_checks; cbn [run_flushing exact_step] in before |- *;
    rewrite ?IHe, ?IHe1, ?IHe2, ?IHe3, ?IHe4 by assumption; try exact after;
    rewrite before; exact after.
Qed.

End Flushing.

Definition ignores_flushing (F : form) (ends : list (expr * expr)) : Prop :=
  forall flush input, is_flush flush -> are_inputs F input -> are_moderate F input ->
  map (fun '(one, other) => (run_flushing flush input one, run_flushing flush input other)) ends =
    traced ends input.

Theorem in_range_ignores_flushing F ends : format_of F = Binary32 ->
  Forall (fun each => @in_range (float_limit F) (fst each) = true /\
                      @in_range (float_limit F) (snd each) = true) ends ->
  ignores_flushing F ends.
Proof.
  intros float C flush input keeps inputs moderate. apply map_ext_Forall. revert C.
  apply Forall_impl. intros [one other] [].
  f_equal; apply (@flushing_changes_nothing _ _ (float_limit F)); auto using form_has_float_inputs.
Qed.
